// One run of a property on one case: in this process, or in a fork that may crash or hang.
#pragma once

#include "harness/gtest/draws.hpp"

namespace crosscheck {

struct Outcome {
  // WrongAnswer for a failed assertion, NotRun for GTEST_SKIP, and CannotRun for a stale case.
  Verdict verdict = Verdict::Passed;
  std::string message = {};
  std::string running = {};      // What agree() had called.
  std::vector<Draw> draws = {};  // Only from attempt_fresh.
  std::size_t draw_count = 0;
  detail::Tags tags = {};

  // Shrinking keeps this: the verdict, and the assertion or the signal.
  std::string kind() const;

  static void fields(auto& self, auto visit) {
    visit(self.verdict, self.message, self.running, self.draws, self.draw_count);
  }
};

// By LeakSanitizer, which prints its report. False without it, and in the test's own process, which
// it checks at exit.
bool has_leaked();

Outcome attempt_here(const detail::DrawnProperty& property, Drawer& drawer);

// In a fork, unless the engine stays in this process. `trees` are those of the first draws.
Outcome attempt_fresh(const detail::DrawnProperty& property, const DrawnCase& plan,
                      const Limits& limits, std::vector<Tree> trees = {});

// In a worker, watched by its pool.
Outcome attempt_watched(const detail::DrawnProperty& property, Drawer& drawer,
                        const Limits& limits);

}  // namespace crosscheck
