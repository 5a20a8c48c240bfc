// A failure, with all that is learned about it after its run.
#pragma once

#include "harness/check/execute/failed_run.hpp"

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
  bool ends_with_verdict = false;  // The last line of its summary says how the solver failed.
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
enum class Legality : std::uint8_t { Described, Validated, Given, Generated, Guessed, Confirmed };
constexpr std::array kLegalityNames{"described", "validated", "given",
                                    "generated", "guessed",   "confirmed"};
constexpr const char* name_of(Legality legality) {
  return kLegalityNames.at(static_cast<std::size_t>(legality));
}

struct Discovery {
  std::string source =
      {};  // The saved case or the file that it came from, if it was not generated.
  bool from_corpus = false;  // As it stands, it was there before this run.
  std::uint64_t after_cases = 0;
};

struct Shrinkage {
  std::size_t first_tokens = 0;
  std::size_t tokens = 0;
  bool has_helped = false;  // It may have as many tokens as before, with smaller values.
  std::uint64_t runs = 0;
};

// How sure it is that the input is legal.
struct Standing {
  Legality legality = Legality::Described;
  std::vector<std::string> departures = {};  // From what all the user's inputs have in common.
  std::optional<Original> original = {};
  bool is_undecided = false;  // It is a guess, and none of the user's own inputs fails in its way.
};

// What helps to find the bug.
struct Clues {
  std::vector<std::string> backtrace = {};  // From a build with sanitizers, if the run gave none.
  std::optional<NearPass> near_pass = {};
  std::optional<Slowness> slowness = {};
  std::optional<ExplainedCase> explained = {};
};

// What it takes to see the failure again.
struct Rerun {
  std::string case_name = {};  // Its id or its file, if it has one.
  std::vector<std::string> voters =
      {};  // The solvers that it was compared with, if no oracle judged it.
  std::optional<Check> check = {};  // Set if only such a build shows it.
  std::string profile = {};         // If it is not that of its report.
  std::string reproduce = {};       // The front end writes these two commands.
  std::string explain = {};
};

struct Failure : FailedRun {
  std::string id = {};
  std::string text = {};
  std::string pasted = {};  // The input as a call, if the solver is a method.
  std::string saved = {};   // Its file in the corpus.
  std::vector<std::string> notes = {};
  Discovery discovery = {};
  Shrinkage shrinkage = {};
  Standing standing = {};
  Clues clues = {};
  Rerun rerun = {};
};

}  // namespace crosscheck
