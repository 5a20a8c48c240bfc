// Tests solvers on a source's cases, on every core.
#pragma once

#include "harness/check/execute/totals.hpp"
#include "harness/check/judge/tester.hpp"
#include "harness/check/setup/settings.hpp"
#include "harness/core/support/clock.hpp"

namespace crosscheck {

// A stored answer that the oracle does not give, or a stored input that the validator rejects.
struct Dispute {
  std::uint64_t number;
  bool rejected;
  std::string said;

  static void fields(auto& self, auto visit) { visit(self.number, self.rejected, self.said); }
};

// It is called in a worker, after each run that kept its limits.
using RunTimed = std::function<void(std::uint64_t number, std::size_t solver, double seconds)>;

struct SweepRules {
  std::uint64_t cases = kEndless;
  std::optional<double> seconds = {};
  double deadline = kNever;  // As in Allowance. It holds once any case has been run.
  std::uint64_t jobs = 1;
  Shard shard = {};
  std::uint64_t unit = kUnit;  // The cases that a worker takes at a time.
  // A solver's first failure with one of the verdicts `sought` ends its run. After a quick failure
  // it first gets `tail` more cases, in which other verdicts may show.
  Verdicts sought = kFailures;
  std::uint64_t tail = 0;
  // After a timeout it gets this many, of which it is run only on the small ones, and not for long.
  std::uint64_t tail_after_timeout = 0;
  bool disagreement_ends = false;  // Nothing can come to settle one.
  Verdicts ignored = 0;            // These are not looked for, nor reported.
  bool is_timed = false;           // So the cases may depend on which worker is faster.
  bool every_failure = false;      // And not only the first of each verdict.

  // With a limit on time, a solver that has had its part of it is held back, if it is far slower
  // than another. If that leaves time over, the sweep `resumes` for it.
  bool resumes = false;
  double earlier_seconds = 0;              // That all the solvers have taken, before this sweep.
  std::vector<std::uint64_t> firsts = {};  // In that second pass, each solver's first case.

  // If set, a wasted case does not count towards `cases`. The sweep gives up when this many are
  // wasted for each that is not.
  std::uint64_t waste_ratio = 0;

  std::function<void(FailedRun)> found = [](const FailedRun&) {};
  std::function<void(const Dispute&)> disputed = {};
  std::function<void(std::uint64_t number)> progress = [](std::uint64_t) {};

  std::function<bool()> ends_early = [] { return false; };
  RunTimed timed = {};
  // If set, a solver's run ends at the deadline too, and this is told of the case, in a worker.
  std::function<void(std::uint64_t number)> put_off = {};

  std::uint64_t most_cases() const { return waste_ratio > 0 ? kEndless : cases; }

  // The first case that a solver does not get, when it had these failures on the one before `next`.
  std::uint64_t end_after(Verdicts failures, std::uint64_t next) const {
    if (disagreement_ends && is_in(Verdict::Disagreement, failures)) return next;
    failures &= ~bit(Verdict::Disagreement);
    if ((failures & (sought | bit(Verdict::CannotRun))) == 0) return kEndless;
    if (failures == bit(Verdict::Timeout)) return next + tail_after_timeout;
    return next + ((failures & ~kQuickFailures) == 0 ? tail : 0);
  }
};

struct Sweep {
  Tester& tester;
  Oracle& oracle;
  const std::vector<Solver>& solvers;
  const Source& source;
  const SweepRules& rules;
};

// Returns whether it went as far as it needed to, and was not cut short by time.
bool run_sweep(const Sweep& sweep, Totals& totals);

}  // namespace crosscheck
