// What one run of a solver showed. Every stage from here to the reports uses this record.
#pragma once

#include <array>
#include <optional>

#include "harness/os/supervise.hpp"

namespace crosscheck {

enum class Verdict : std::uint8_t {
  Passed,
  Unchecked,      // It kept its limits, but nothing could judge its answer.
  Agreed,         // Likewise, but the other solvers gave the same one.
  Discarded,      // A property's precondition does not hold.
  Rejected,       // By the problem's validator.
  OutsideDomain,  // Of this solver.
  NotRun,
  CannotRun,  // It lacks a library, or an option says how it must be run. Not a fault of its own.
  WrongAnswer,
  Crash,
  Timeout,
  Memory,
  OutputLimit,
  Flaky,
  Disagreement,  // With other solvers, where nothing says which is right.
};

constexpr std::array kVerdictNames{"passed",       "unchecked",      "agreed",      "discarded",
                                   "rejected",     "outside-domain", "not-run",     "cannot-run",
                                   "wrong-answer", "crash",          "timeout",     "memory",
                                   "output-limit", "flaky",          "disagreement"};
constexpr const char* name_of(Verdict verdict) {
  return kVerdictNames.at(static_cast<std::size_t>(verdict));
}

// A set of verdicts, with a bit for each.
using Verdicts = unsigned;
constexpr Verdicts bit(Verdict verdict) { return 1U << static_cast<unsigned>(verdict); }
constexpr bool is_in(Verdict verdict, Verdicts set) { return (bit(verdict) & set) != 0; }

// Failures that cost no more to see again than a pass does.
constexpr Verdicts kQuickFailures = bit(Verdict::WrongAnswer) | bit(Verdict::Crash);
constexpr Verdicts kFailures = kQuickFailures | bit(Verdict::Timeout) | bit(Verdict::Memory) |
                               bit(Verdict::OutputLimit) | bit(Verdict::Flaky) |
                               bit(Verdict::Disagreement);
// A disagreement may turn out to be another solver's fault, so a run goes on after it.
constexpr Verdicts kOwnFailures = kFailures & ~bit(Verdict::Disagreement);
constexpr Verdicts kUnchecked = bit(Verdict::Unchecked) | bit(Verdict::Agreed);
// What a sweep reports at once.
constexpr Verdicts kReported = kFailures | bit(Verdict::CannotRun);
// The solver ran and was held to something, or the case was of no use to any solver.
constexpr Verdicts kJudged = kFailures | bit(Verdict::Passed) | kUnchecked;
constexpr Verdicts kWasted = bit(Verdict::Discarded) | bit(Verdict::Rejected);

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

  const std::string& answer() const { return value.empty() ? arguments : value; }
  static void fields(auto& self, auto visit) { visit(self.value, self.arguments); }
};

struct Observation {
  Verdict verdict = Verdict::Passed;
  std::string answer = {};
  std::string detail = {};                   // Why it did not pass.
  std::optional<std::string> expected = {};  // For a failure, if the judge knows it.
  bool about_answer = true;  // If not, `answer` and `expected` are a property's words.
  bool warm = false;         // It rests on a warm runner, so it proves no failure.
  std::optional<Returned> returned = {};
  std::string warning = {};  // Something doubtful about a pass.
  Cost cost = {};
  Features features = {};

  static void fields(auto& self, auto visit) {
    visit(self.verdict, self.answer, self.detail, self.expected, self.about_answer, self.warm,
          self.returned, self.warning, self.cost, self.features);
  }
};

// Passed if the process ended well. A crash's detail has the end of standard error.
Observation observation_of(Exit exit, const Limits& limits);

}  // namespace crosscheck
