// Runs cases on a set of solvers, and keeps their totals. A nested search has an executor of its
// own.
#pragma once

#include "harness/check/execute/sweep.hpp"
#include "harness/check/setup/setup.hpp"

namespace crosscheck {

class Executor {
 public:
  Executor(Setup& setup, std::vector<Solver> given);
  Executor(const Executor&) = delete;

  std::vector<Solver> solvers;
  Totals totals;
  // One of the problem's own solvers. It has a vote, but is not under test.
  std::optional<Solver> second_opinion;
  Voters voters;
  Tester tester;

  // Shows `activity` on the progress line. Returns false if the time ran out before the cases did.
  bool sweep(const char* activity, const Source& source, SweepRules rules, double expected_cases);

 private:
  Setup& setup_;
};

}  // namespace crosscheck
