// The judges that run a solver for its answer.

#include "harness/check/judge/judge.hpp"
#include "harness/core/support/interrupt.hpp"

namespace crosscheck {
namespace {

Observation run(const Trial& trial, const Solver& solver, const Attempt& attempt) {
  return solver.runnable->run(trial.input, attempt.limits, attempt.start);
}

Observation compare(Oracle& oracle, const Observation& expected, const Trial& trial,
                    const Solver& solver, Attempt attempt) {
  attempt.limits.output += 2 * expected.answer.size();
  Observation seen = run(trial, solver, attempt);
  if (seen.verdict == Verdict::Passed) oracle.grade(trial.input, expected, seen);
  if (seen.verdict != Verdict::Passed) seen.expected = expected.answer;
  return seen;
}

Observation run_unchecked(const Trial& trial, const Solver& solver, const Attempt& attempt) {
  Observation seen = run(trial, solver, attempt);
  if (seen.verdict == Verdict::Passed) seen.verdict = Verdict::Unchecked;
  return seen;
}

void ask_oracle(Oracle& oracle, Trial& trial, Start start) {
  try {
    const Deadline deadline(start == Start::Fresh ? kNever : trial.deadline);
    trial.oracle = trial.input.is_doubted() ? oracle.ask_in_doubt(trial.input, start)
                                            : oracle.ask(trial.input, start);
    oracle.audit(trial.input, *trial.oracle);
  } catch (const OutOfTime&) {
    trial.is_unanswered = !trial.oracle;
  }
}

}  // namespace

Judge oracle_judge(Oracle& oracle) {
  const auto observe = [&](Trial& trial, const Solver& solver, const Attempt& attempt) {
    const bool doubted = trial.input.is_doubted();
    if (!attempt.check_answer && !doubted) return run(trial, solver, attempt);
    if (!trial.is_unanswered &&
        (!trial.oracle || (trial.oracle->warm && attempt.start == Start::Fresh)))
      ask_oracle(oracle, trial, attempt.start);
    if (trial.is_unanswered)
      return doubted ? Observation{Verdict::NotRun} : run_unchecked(trial, solver, attempt);
    if (trial.oracle->verdict != Verdict::Passed) return Observation{Verdict::Discarded};
    if (!attempt.check_answer) return run(trial, solver, attempt);
    oracle.test_checker(trial.input, &trial.oracle->answer);
    return compare(oracle, *trial.oracle, trial, solver, attempt);
  };
  const auto examine_itself = [&](Trial& trial) { oracle.examine(trial.input, *trial.oracle); };
  const auto upholds = [&](Trial& trial, Observation first, const Observation& /*rerun*/) {
    first.verdict = Verdict::Passed;
    if (trial.oracle->verdict == Verdict::Passed) oracle.grade(trial.input, *trial.oracle, first);
    return first.verdict != Verdict::Passed;
  };
  return {[&](const Trial& trial) { return oracle.covers(trial.input); }, observe, examine_itself,
          upholds};
}

Judge stored_answer_judge(Oracle& oracle) {
  return {
      [](const Trial& trial) { return trial.stored != nullptr; },
      [&](Trial& trial, const Solver& solver, const Attempt& attempt) {
        Observation seen = compare(oracle, {.answer = *trial.stored}, trial, solver, attempt);

        if (seen.verdict == Verdict::WrongAnswer && oracle.is_first_argument(seen, *trial.stored))
          seen = {Verdict::Passed, seen.answer};
        return seen;
      }};
}

Judge checker_judge(Oracle& oracle, Judge others) {
  return {
      [&](const Trial&) { return oracle.checks_alone(); },
      [&, others = std::move(others)](Trial& trial, const Solver& solver, const Attempt& attempt) {
        Observation seen = others.applies(trial) ? others.observe(trial, solver, attempt)
                                                 : run(trial, solver, attempt);
        if (is_in(seen.verdict, kOwnFailures)) return seen;
        oracle.test_checker(trial.input, nullptr);
        if (auto objection = oracle.objection(trial.input, seen.answer))
          return Observation{.verdict = Verdict::WrongAnswer,
                             .answer = seen.answer,
                             .detail = std::move(*objection),
                             .warm = seen.warm};
        if (seen.verdict != Verdict::Disagreement) seen.verdict = Verdict::Passed;
        return seen;
      },
      [](Trial&) {}, has_changed_its_answer};
}

Judge limits_judge() {
  return {[](const Trial&) { return true; }, run_unchecked};
}

}  // namespace crosscheck
