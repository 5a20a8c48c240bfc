// Shrinks failures in workers, and reports each improvement once a fresh run has confirmed it.
#pragma once

#include "harness/check/execute/executor.hpp"
#include "harness/check/findings/failure.hpp"
#include "harness/check/judge/tester.hpp"
#include "harness/check/shrink/shrinker.hpp"

namespace crosscheck {

struct ShrinkUpdate {
  enum class Type : std::uint8_t {
    Progress,
    Smaller,       // `failure` replaces the best so far.
    OtherVerdict,  // A candidate failed in another way.
    NearPass,      // `failure` has an input beside the best, which passes.
    Explained,     // `slowness` says more of a timeout.
    Finished,
    OutOfTime,
  };
  Type type;
  std::uint64_t runs;
  std::size_t tokens;
  FailedRun failure = {};
  Slowness slowness = {};

  static void fields(auto& self, auto visit) {
    visit(self.type, self.runs, self.tokens, self.failure, self.slowness);
  }
};

// By the clock of now().
struct ShrinkTime {
  double end;  // No new run starts after this.
  double cut;  // Runs that are still going are stopped.
};

void shrink_failures(Setup& setup, Executor& executor, const std::vector<Failure>& failures,
                     ShrinkTime time,
                     const std::function<void(std::size_t index, ShrinkUpdate)>& receive);

// slowness.cpp. Nothing if the time does not rise towards the limit, as with an endless loop or one
// bad value. Then the input is better shrunk.
std::optional<Slowness> measure_slowness(const Spec& scope, Tester& tester, const Solver& solver,
                                         const Input& failing, const Resize& resize, double end);

// For an input that has been shrunk. It `hangs` if no input was found that is slow but ends.
Slowness stuck_on(const Solver& solver, const Case& input, bool hangs);

}  // namespace crosscheck
