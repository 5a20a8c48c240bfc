#include "harness/check/judge/tester.hpp"

#include <fmt/format.h>

namespace crosscheck {
namespace {

// Its answer is the same, and nothing could judge it this time.
bool is_unjudged_again(const Observation& failure, const Observation& rerun) {
  return rerun.verdict == Verdict::Unchecked && failure.verdict == Verdict::Disagreement &&
         failure.answer == rerun.answer;
}

Observation confirm(const Judge& judge, Trial& trial, const Solver& solver, Attempt fresh,
                    Observation failure) {
  fresh.start = Start::Fresh;
  fresh.check_answer = true;
  Observation again = judge.observe(trial, solver, fresh);
  if (failure.warm && is_in(again.verdict, kFailures))
    failure = std::exchange(again, judge.observe(trial, solver, fresh));
  if (is_in(again.verdict, kFailures)) {
    if (std::string advice = solver.runnable->diagnose(trial.input, solver.limits, again);
        !advice.empty())
      return {Verdict::CannotRun, "", std::move(advice)};
    if (again.verdict == Verdict::WrongAnswer) judge.examine_itself(trial);
    return again;
  }
  const bool was_warm = std::exchange(failure.warm, false);
  if (is_unjudged_again(failure, again)) return failure;
  const bool of_answer =
      is_in(failure.verdict, bit(Verdict::WrongAnswer) | bit(Verdict::Disagreement));
  if ((was_warm && !again.unsteady) || (of_answer && !judge.upholds(trial, failure, again)) ||
      (again.verdict == Verdict::Discarded && trial.oracle))
    return again;
  // Time is measured roughly, so a case near the limit falls on either side. Its pass has a
  // warning.
  if (failure.verdict == Verdict::Timeout && again.cost.seconds > fresh.limits.seconds / 2)
    return again;
  failure.detail = fmt::format(
      "{} once, and then passed on the same input{}{}{}", name_of(failure.verdict),
      solver.variant != nullptr ? " in a fresh process, so it may keep state between calls" : "",
      failure.detail.empty() ? "" : "\n", failure.detail);
  failure.verdict = Verdict::Flaky;
  return failure;
}

}  // namespace

const Observation& Tester::screen(Trial& trial) {
  if (trial.screened) return *trial.screened;
  const auto objection = validators_->empty() ? std::nullopt
                                              : check_input(*validators_, trial.input.text(),
                                                            trial.input.is_doubted());
  return trial.screened.emplace(
      Observation{.verdict = objection ? Verdict::Rejected : Verdict::NotRun,
                  .detail = objection.value_or(""),
                  .cost = {volume(trial.input.input())},
                  .features = {objection ? 0 : trial.input.classes()}});
}

Observation Tester::test(Trial& trial, const Solver& solver, TestMode mode) {
  const Observation& screened = screen(trial);
  if (screened.verdict == Verdict::Rejected) return screened;
  if (!solver.takes(trial.input)) return {Verdict::OutsideDomain};
  const Judge& judge =
      *std::ranges::find_if(judges_, [&](const Judge& one) { return one.applies(trial); });
  Attempt attempt{solver.limits, mode.start, mode.check_answer, mode.alone};
  attempt.limits.seconds *= mode.time_share;
  attempt.limits.megabytes *= mode.memory_share;
  Observation seen;
  try {
    seen = mode.first ? std::move(*mode.first) : judge.observe(trial, solver, attempt);
    if (is_in(seen.verdict, mode.confirm & kFailures))
      seen = confirm(judge, trial, solver, attempt, std::move(seen));
  } catch (const HelperError&) {
    if (!trial.input.is_doubted()) throw;
    seen = {Verdict::Discarded};
  }
  seen.cost.values = screened.cost.values;
  seen.features = screened.features;
  return seen;
}

}  // namespace crosscheck
