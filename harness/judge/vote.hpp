// Compares solvers with each other, where nothing trusted can judge them.
#pragma once

#include <atomic>

#include "harness/judge/judge.hpp"
#include "harness/os/shared.hpp"

namespace crosscheck {

// The solvers that have a vote.
class Voters {
 public:
  // Call it before workers are forked.
  void set(std::vector<Solver> solvers);
  bool has(const Solver& solver) const;
  std::size_t size() const { return voters_.size(); }

  // Agreed if more than half of those that answer are with the solver. Otherwise a Disagreement,
  // which has an expected answer if more than half of them share one.
  Observation decide(Oracle& rules, Trial& trial, const Solver& solver, const Attempt& attempt);

 private:
  const Observation& vote_of(std::size_t index, Trial& trial, const Attempt& attempt);

  std::vector<Solver> voters_;
  std::optional<Shared<std::atomic<bool>>> too_slow_;  // Such a solver is not waited for again.
};

Judge vote_judge(Oracle& oracle, Voters& voters);

}  // namespace crosscheck
