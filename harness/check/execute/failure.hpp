// A failure with all that is learned about it, and the evidence behind a pass.
#pragma once

#include "harness/description/generate/recipe.hpp"
#include "harness/description/input/print.hpp"
#include "harness/description/problem/problem.hpp"
#include "harness/programs/run/observation.hpp"

namespace crosscheck {

// A case with the problem's own account of it.
struct ExplainedCase {
  std::string title;
  std::string labelled_input;
  std::optional<std::string> expected;
  std::optional<std::string> actual = {};
  Explanation explanation = {};
  std::string errors = {};  // All that the solver wrote to standard error.
  std::string dialogue = {};
  std::vector<std::string> backtrace = {};
};

// How a solver's time grows, on inputs of the shape that it timed out on.
struct Slowness {
  struct Timing {
    std::string sizes;  // Such as "n = 1,024".
    double seconds;
    static void fields(auto& self, auto visit) { visit(self.sizes, self.seconds); }
  };

  std::string sample;  // A small input of that shape.
  std::vector<Timing> timings;
  std::string growth;      // Such as "about n²". Empty if it cannot be told.
  std::uint32_t line = 0;  // The hottest, or 0.
  std::string line_text;
  bool hangs = false;

  static void fields(auto& self, auto visit) {
    visit(self.sample, self.timings, self.growth, self.line, self.line_text, self.hangs);
  }
};

// The example that a failure was shrunk from. It is legal even if the inferred rules are wrong.
struct Original {
  std::string name;
  std::string id;
  std::string text;
  std::string saved;
};

// An input beside the failing one, on which the solver is right.
struct NearPass {
  std::string text;
  std::string answer;
};

// What vouches for an input.
enum class Legality : std::uint8_t { Described, Validated, Given, Generated, Guessed };
constexpr std::array kLegalityNames{"described", "validated", "given", "generated", "guessed"};
constexpr const char* name_of(Legality legality) {
  return kLegalityNames.at(static_cast<std::size_t>(legality));
}

// A confirmed failure. A worker fills in the first group of members, and the failure log the rest.
struct Failure {
  std::size_t solver = 0;
  std::uint64_t number = 0;  // Of the case, in its source.
  Input input = {};
  Observation seen = {};
  std::string found_by = {};  // The strategy, and the shape if it has one.
  std::optional<Recipe> recipe = {};
  std::optional<Birth> birth = {};
  std::string example = {};  // This and the next three are as in its Case.
  std::uint64_t seed = 0;
  Choices choices = {};
  bool is_edited = false;

  std::string id = {};
  std::string text = {};
  std::string pasted = {};  // The input as a call, if the solver is a method.
  std::string source =
      {};  // The saved case or the file that it came from, if it was not generated.
  bool from_corpus = false;  // As it stands, it was there before this run.
  std::uint64_t found_after = 0;
  std::size_t first_tokens = 0;
  std::size_t tokens = 0;
  bool shrunk = false;  // It may have as many tokens as before, with smaller values.
  std::uint64_t shrink_runs = 0;
  std::string saved = {};
  std::string case_name = {};  // The id or file by which it can be run again, if there is one.
  std::optional<Original> original = {};
  Legality legality = Legality::Described;
  std::vector<std::string> departures = {};  // From what all the user's inputs have in common.
  std::vector<std::string> backtrace = {};
  std::optional<NearPass> near_pass = {};
  std::optional<Slowness> slowness = {};
  std::vector<std::string> voters =
      {};                  // The solvers that it was compared with, if no oracle judged it.
  bool sanitized = false;  // Only a build with sanitizers shows it.
  bool wraps = false;      // And what that reports is an overflow that the language allows.
  std::vector<std::string> notes = {};
  std::optional<ExplainedCase> explained = {};
  std::string reproduce = {};  // The front end writes these two commands.
  std::string explain = {};

  static void fields(auto& self, auto visit) {
    visit(self.solver, self.number, self.input, self.seen, self.found_by, self.recipe, self.birth,
          self.example, self.seed, self.choices, self.is_edited);
  }

  void take_source(const Case& its) {
    example = its.example;
    seed = its.seed;
    choices = its.choices;
    is_edited = its.is_edited;
  }
};

inline bool is_disagreement(const Failure& failure) {
  return failure.seen.verdict == Verdict::Disagreement;
}

// What a pass rests on.
struct Evidence {
  Bulk largest_checked;
  Bulk largest_run;
  double slowest_seconds = 0;
  double peak_megabytes = 0;  // 0 if it could not be measured.

  void add(const Cost& cost) {
    slowest_seconds = std::max(slowest_seconds, cost.seconds);
    peak_megabytes = std::max(peak_megabytes, cost.megabytes);
  }
  void merge(const Evidence& other) {
    add({.seconds = other.slowest_seconds, .megabytes = other.peak_megabytes});
    largest_checked = std::max(largest_checked, other.largest_checked);
    largest_run = std::max(largest_run, other.largest_run);
  }
};

}  // namespace crosscheck
