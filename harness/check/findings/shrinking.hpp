// Shrinks failures in workers, and reports each improvement once a fresh run has confirmed it.
#pragma once

#include "harness/check/execute/executor.hpp"
#include "harness/check/findings/failure.hpp"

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

}  // namespace crosscheck
