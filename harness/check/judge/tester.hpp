// The test step. Search, replay, verify, shrinking and the suites all get their verdicts here.
#pragma once

#include "harness/check/judge/judge.hpp"

namespace crosscheck {

struct TestMode {
  Start start = Start::Quick;
  Verdicts confirm = kFailures;  // A failure of any other verdict is returned as it was first seen.
  bool check_answer = true;
  double time_share = 1;  // Of the solver's limits.
  double memory_share = 1;
  std::optional<Observation> first = {};  // An attempt that has been made already.
  bool alone = false;                     // As in Attempt.
};

class Tester {
 public:
  // The first of the judges that applies to a case decides it. One must apply to every case.
  Tester(std::vector<Judge> judges, std::deque<Helper>& validators)
      : judges_(std::move(judges)), validators_(&validators) {}

  // What the case shows by itself. The verdict is Rejected if the validator objects, or else
  // NotRun.
  const Observation& screen(Trial& trial);

  // A failure is run again in a fresh process. It is flaky if it does not repeat, and a pass only
  // if a warm runner or another program is shown to be at fault. A doubted case on which the judge
  // breaks down is discarded.
  Observation test(Trial& trial, const Solver& solver, TestMode mode = {});

 private:
  std::vector<Judge> judges_;
  std::deque<Helper>* validators_;
};

}  // namespace crosscheck
