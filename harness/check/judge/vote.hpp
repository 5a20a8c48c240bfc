// Compares solvers with each other, where nothing trusted can judge them.
#pragma once

#include <atomic>

#include "harness/check/judge/judge.hpp"
#include "harness/core/os/shared.hpp"

namespace crosscheck {

// The solvers that have a vote. A second opinion outranks the rest: wherever it gives an answer,
// each solver is compared with that alone, as it would be in a run of its own.
class Voters {
 public:
  // Call it before workers are forked.
  void set(std::vector<Solver> peers, const std::optional<Solver>& second_opinion);
  bool has(const std::string& name) const;
  std::size_t size() const { return voters_.size(); }
  bool second_opinion_has_answered() const { return has_answered_[0]; }

  // Agreed if the second opinion is with the solver, or else more than half of those that answer.
  // Otherwise a Disagreement, which has an expected answer if a majority shares one.
  Observation decide(Oracle& rules, Trial& trial, const Solver& solver, const Attempt& attempt);

 private:
  // Null if it gives no answer, or one that a checker refuses by itself.
  const Observation* vote_of(std::size_t index, Oracle& rules, Trial& trial,
                             const Attempt& attempt);
  void count_peers(Oracle& rules, Trial& trial, const Solver& solver, const Attempt& attempt,
                   Observation& seen);

  std::vector<Solver> voters_;
  std::size_t peers_ = 0;  // They come first.
  // A voter is not waited for on an input that is about as large as one that it timed out on.
  std::optional<Shared<std::atomic<std::uint64_t>>> too_large_;
  Shared<std::atomic<bool>> has_answered_;
};

Judge vote_judge(Oracle& oracle, Voters& voters);

}  // namespace crosscheck
