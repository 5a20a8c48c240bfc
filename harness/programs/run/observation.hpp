// What one run of a solver showed. Every stage from here to the reports uses this record.
#pragma once

#include <optional>

#include "harness/programs/run/diagnostics.hpp"

namespace crosscheck {

struct Cost {
  std::size_t values =
      0;  // In the input. Only this is the same in every run, so only it may steer.
  double seconds = 0;
  double megabytes = 0;  // At the peak, or 0 if that is not known.
};

// What happened on a case, apart from its verdict.
struct Features {
  std::uint64_t classes = 0;  // A bit for each of the problem's classes that the input is in.
};

// What a method gave, in JSON's notation.
struct Returned {
  std::string value;      // Empty if it returns nothing.
  std::string arguments;  // After the call. Empty if they cannot be its answer.

  bool is_nothing() const { return value.empty() || value == "null"; }
  const std::string& answer() const { return value.empty() ? arguments : value; }
  static void fields(auto& self, auto visit) { visit(self.value, self.arguments); }
};

struct Observation {
  Verdict verdict = Verdict::Passed;
  std::string answer = {};
  std::string detail = {};                   // Why it did not pass.
  std::optional<std::string> expected = {};  // For a failure, if the judge knows it.
  bool about_answer = true;  // If not, `answer` and `expected` are a property's words.
  bool warm = false;         // It comes from a warm runner, so it proves no failure.
  bool unsteady = false;  // Runs that should be alike have given different results on this input.
  std::vector<std::string> dissenters = {};  // The voters whose answers differ from it.
  std::optional<Returned> returned = {};
  std::string warning = {};  // Something doubtful about a pass.
  Cost cost = {};
  Features features = {};
  std::string errors = {};                      // What a cold run wrote to standard error.
  std::string dialogue = {};                    // With an interactor.
  std::optional<Diagnostics> diagnostics = {};  // Of a crash, or of a property that has failed.
  std::optional<double> marks = {};  // That a checker gave an answer which it did not reject.

  Cause cause() const { return cause_for(verdict, diagnostics ? &diagnostics->cause : nullptr); }

  static void fields(auto& self, auto visit) {
    visit(self.verdict, self.answer, self.detail, self.expected, self.about_answer, self.warm,
          self.unsteady, self.dissenters, self.returned, self.warning, self.cost, self.features,
          self.errors, self.dialogue, self.diagnostics, self.marks);
  }
};

// Passed if the process ended well. A crash's detail has the end of standard error.
Observation observation_of(Exit exit, const Limits& limits, const Built& built);

}  // namespace crosscheck
