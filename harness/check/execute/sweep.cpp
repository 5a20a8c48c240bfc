#include "harness/check/execute/sweep.hpp"

#include <unistd.h>

#include "harness/check/execute/merge.hpp"
#include "harness/check/execute/updates.hpp"
#include "harness/check/search/strategy.hpp"
#include "harness/core/os/pool.hpp"
#include "harness/core/support/error.hpp"
#include "harness/core/support/hash.hpp"
#include "harness/core/support/interrupt.hpp"
#include "harness/core/support/text.hpp"
#include "harness/core/support/wire.hpp"

namespace crosscheck {
namespace {

constexpr double kBatchSeconds = 0.1;
// A solver that has timed out gets this share of its limit, and is dropped once it has overrun that
// a few times.
constexpr double kHurriedShare = 0.2;
constexpr int kMostOverruns = 3;
constexpr double kFarSlower = 4;

// What workers tell each other about a solver, to skip work whose result the merge would drop.
struct Cutoff {
  std::atomic<std::uint64_t> end;  // The first case that it does not get.
  // For each verdict, the first case for which an earlier failure of that verdict is known.
  std::array<std::atomic<std::uint64_t>, kVerdictNames.size()> reported_from;

  std::atomic<int> overruns;
  std::atomic<double> seconds;  // In the whole run, as is the next.
  std::atomic<std::uint64_t> cases;
  std::atomic<std::uint64_t> held_back_from;

  void charge(double taken) {
    seconds += taken;
    ++cases;
  }
  double mean_seconds() const { return cases == 0 ? 0 : seconds / static_cast<double>(cases); }

  Verdicts unreported(std::uint64_t number) const {
    Verdicts verdicts = 0;
    for (std::size_t i = 0; i < reported_from.size(); ++i)
      verdicts |= number < reported_from[i] ? 1U << i : 0;
    return verdicts & kReported;
  }
};

void check_stored(const Sweep& sweep, std::uint64_t number, Trial& trial, Batch& batch) {
  if (const Observation& screened = sweep.tester.screen(trial);
      screened.verdict == Verdict::Rejected)
    return batch.disputes.push_back({number, true, screened.detail});
  if (trial.stored == nullptr || !sweep.oracle.covers(trial.input)) return;
  trial.oracle = sweep.oracle.ask(trial.input, Start::Quick);
  if (sweep.oracle.agrees(trial.input, *trial.oracle, *trial.stored)) return;
  // Only a steady oracle, run cold, can dispute an answer.
  trial.oracle = sweep.oracle.ask(trial.input, Start::Fresh);
  if (sweep.oracle.agrees(trial.input, *trial.oracle, *trial.stored)) return;
  sweep.oracle.examine(trial.input, *trial.oracle);

  batch.disputes.push_back({number, false, trial.oracle->answer});
}

Observation test_solver(const Sweep& sweep, Cutoff& cutoff, std::uint64_t number, Trial& trial,
                        const Solver& solver, Verdicts wanted) {
  if (number >= cutoff.end) return {Verdict::NotRun};
  TestMode mode{.confirm = wanted, .check_answer = is_in(Verdict::WrongAnswer, wanted)};
  const bool has_timed_out = !is_in(Verdict::Timeout, wanted | sweep.rules.ignored);
  if (has_timed_out &&
      (volume(trial.input.input()) > kMostParentValues || cutoff.overruns >= kMostOverruns))
    return {Verdict::NotRun};
  if (has_timed_out)
    mode.time_share = kHurriedShare;
  else if (sweep.rules.put_off)
    mode.time_share =
        std::clamp((trial.deadline - now()) / solver.limits.seconds, kHurriedShare / 2, 1.0);
  if (mode.time_share == 1) return sweep.tester.test(trial, solver, mode);

  mode.confirm = 0;
  Observation seen = sweep.tester.test(trial, solver, mode);
  if (seen.verdict != Verdict::Timeout)
    return is_in(seen.verdict, wanted)
               ? sweep.tester.test(trial, solver, {.confirm = wanted, .first = std::move(seen)})
               : seen;
  if (has_timed_out)
    ++cutoff.overruns;
  else
    sweep.rules.put_off(number);
  return {Verdict::NotRun};
}

bool is_held_back(const Sweep& sweep, const Shared<Cutoff>& cutoffs, std::size_t solver,
                  std::uint64_t number) {
  const SweepRules& rules = sweep.rules;
  if (!rules.firsts.empty()) return number < rules.firsts[solver];
  if (!rules.seconds || sweep.solvers.size() < 2 || number >= cutoffs[solver].end) return false;
  double running = 0;
  double quickest = kNever;
  for (std::size_t i = 0; i < sweep.solvers.size(); ++i) {
    if (cutoffs[i].end != kEndless) continue;
    ++running;
    if (cutoffs[i].cases > 0) quickest = std::min(quickest, cutoffs[i].mean_seconds());
  }
  // One more case must fit too, or a very slow solver would overshoot in every stage.
  const Cutoff& own = cutoffs[solver];
  if (own.mean_seconds() <= kFarSlower * quickest ||
      (own.seconds + own.mean_seconds()) * running <=
          rules.earlier_seconds + *rules.seconds * static_cast<double>(rules.jobs))
    return false;
  lower(cutoffs[solver].held_back_from, number);
  return true;
}

// Of several solvers, those that are spared this case, to leave the others their time.
std::vector<bool> hold_back(const Sweep& sweep, const Shared<Cutoff>& cutoffs, std::uint64_t number,
                            Trial& trial) {
  std::vector<bool> held_back(sweep.solvers.size());
  for (std::size_t i = 0; i < held_back.size(); ++i) {
    held_back[i] = is_held_back(sweep, cutoffs, i, number);
    // Nor is it waited for as a voter.
    if (held_back[i] && sweep.rules.firsts.empty())
      trial.votes[sweep.solvers[i].runnable.get()] = {Verdict::NotRun};
  }
  return held_back;
}

// A batch keeps each solver's first rejection, and its first warning.
void add_remark(std::size_t solver, std::uint64_t number, const Case& input,
                const Observation& seen, Batch& batch) {
  const bool is_rejection = seen.verdict == Verdict::Rejected;
  if (!is_rejection && (seen.verdict != Verdict::Passed || seen.warning.empty())) return;
  const auto is_alike = [&](const Remark& remark) {
    return remark.solver == solver && remark.rejection == is_rejection;
  };
  if (std::ranges::none_of(batch.remarks, is_alike))
    batch.remarks.push_back(
        {solver,
         number,
         is_rejection,
         {abridge(input.text(), 6, 100), is_rejection ? seen.detail : seen.warning}});
}

FailedRun failed_run(std::size_t solver, std::uint64_t number, const Offer& offer,
                     const Observation& seen) {
  const Case& input = *offer.input;
  FailedRun failure{solver, number, input.input(), seen, offer.strategy};
  failure.take_source(input);

  if (offer.recipe != nullptr)
    failure.found_by += ": " + failure.recipe.emplace(*offer.recipe).name;
  if (input.birth)
    failure.found_by +=
        ", with the generator " +
        input.problem().code.generators[failure.birth.emplace(*input.birth).generator].name;
  return failure;
}

// The cut comes after this case, which is tested again should its worker die before sending it.
void cut_off_after(const SweepRules& rules, std::uint64_t number, Verdict verdict, Cutoff& cutoff) {
  lower(cutoff.end, rules.end_after(bit(verdict), number + 1));
  if (!rules.every_failure)
    lower(cutoff.reported_from[static_cast<std::size_t>(verdict)], number + 1);
}

// Returns what the search is to hear of the case. Once one of several solvers has failed, which
// cases it still gets depends on timing. So with several, that is only what the case shows by
// itself.
Observation test_case(const Sweep& sweep, const Shared<Cutoff>& cutoffs, std::uint64_t number,
                      const Offer& offer, Batch& batch) {
  const SweepRules& rules = sweep.rules;
  Trial trial{.input = *offer.input, .stored = offer.stored, .deadline = Deadline::time()};
  if (rules.disputed) check_stored(sweep, number, trial, batch);
  const Observation& screened = sweep.tester.screen(trial);
  const Deadline none(kNever);  // It never cuts short a solver's run.
  const bool has_several = sweep.solvers.size() > 1;
  const std::vector<bool> held_back =
      has_several ? hold_back(sweep, cutoffs, number, trial) : std::vector<bool>();
  batch.spent.resize(sweep.solvers.size());
  bool was_judged = false;
  Observation seen;
  for (std::size_t i = 0; i < sweep.solvers.size(); ++i) {
    Cutoff& cutoff = cutoffs[i];
    const Verdicts wanted = cutoff.unreported(number) & ~rules.ignored;
    const bool is_too_late = i > 0 && trial.deadline < kNever && now() > rules.deadline;
    const bool is_spared = is_too_late || (has_several && held_back[i]);
    seen = is_spared ? Observation{Verdict::NotRun}
                     : test_solver(sweep, cutoff, number, trial, sweep.solvers[i], wanted);
    was_judged |= is_in(seen.verdict, kJudged);
    if (has_several && is_in(seen.verdict, kJudged)) cutoff.charge(seen.cost.seconds);
    if (rules.timed && is_in(seen.verdict, kJudged & ~kFailures))
      rules.timed(number, i, seen.cost.seconds);
    batch.verdicts.push_back(seen.verdict);
    batch.spent[i].add(seen);
    add_remark(i, number, trial.input, seen, batch);
    if (!is_in(seen.verdict, wanted)) continue;
    batch.failures.push_back(failed_run(i, number, offer, seen));
    cut_off_after(rules, number, seen.verdict, cutoff);
  }
  if (was_judged) widen(batch.extents, trial.input.input());
  batch.records.push_back({number, trial.input.hash(), screened.features,
                           bulk_of(trial.input.problem().format(), trial.input.input()),
                           trial.oracle ? hash_text(trim(trial.oracle->answer)) : 0,
                           trial.is_unanswered});
  if (sweep.solvers.size() != 1) seen = screened;
  return seen;
}

// Returns false if the source or the time ended.
bool test_unit(const Sweep& sweep, const Shared<Cutoff>& cutoffs, Updates& updates,
               std::atomic<bool>& has_begun, const WorkUnit& unit) {
  for (; !updates.catch_up(unit.number); usleep(500)) {
    check_interrupt();
    if (unit.should_stop()) return false;
  }
  Batch batch;
  batch.records.reserve(kUnit);
  double sent = now();
  bool more = true;
  const std::uint64_t end =
      std::min((unit.number + 1) * sweep.rules.unit, sweep.rules.most_cases());
  std::uint64_t number = unit.number * sweep.rules.unit;
  // Once time is up, a unit that is being done again still goes on to what ended its worker.
  for (; number < end && more && !(unit.should_stop() && DirectCall::allowed()); ++number) {
    if (!sweep.rules.shard.owns(number)) continue;
    const double last = has_begun ? sweep.rules.deadline : kNever;
    try {
      const Deadline deadline(last < kNever ? std::min(last, now() + sweep.source.patience())
                                            : last);
      const Offer offer = sweep.source.offer(number);
      more = offer.exists;
      if (offer.input != nullptr)
        sweep.source.observe(test_case(sweep, cutoffs, number, offer, batch));
      if (!batch.records.empty() && !has_begun) has_begun = true;
    } catch (const OutOfTime&) {
      if (now() > last) break;
    } catch (const Interrupted&) {
      throw;
    } catch (const Error& error) {
      batch.status = error.status;
      batch.error = error.what();
      more = false;
    }
    if (more && (!batch.failures.empty() || number + 1 == sweep.rules.cases ||
                 now() > sent + kBatchSeconds)) {
      unit.send(pack(std::exchange(batch, {})));
      sent = now();
    }
  }
  batch.ends_unit = number == end || !more;
  batch.ends_source = !more;
  if (sweep.source.update) batch.update = sweep.source.update();
  unit.send(pack(batch));
  return more && batch.ends_unit;
}

}  // namespace

bool run_sweep(const Sweep& sweep, Totals& totals) {
  const SweepRules& rules = sweep.rules;
  Updates updates(sweep.source, rules.is_timed);
  Merge merge(rules, totals, [&](std::string_view update) { updates.pass_on(update); });
  for (Tally& tally : totals.tallies) tally.held_back_from = kEndless;
  if (merge.done()) return true;
  Shared<Cutoff> cutoffs(sweep.solvers.size());
  for (std::size_t i = 0; i < sweep.solvers.size(); ++i) {
    cutoffs[i].end = merge.end_of(i);
    cutoffs[i].held_back_from = kEndless;
    cutoffs[i].seconds = totals.tallies[i].seconds;
    cutoffs[i].cases = totals.tallies[i].cases;
    for (std::size_t verdict = 0; verdict < kVerdictNames.size(); ++verdict)
      cutoffs[i].reported_from[verdict] =
          (totals.tallies[i].failures >> verdict & 1) != 0 && !rules.every_failure ? 0 : kEndless;
  }
  Shared<std::atomic<bool>> has_begun;
  has_begun[0] = totals.cases > 0;
  const double end = now() + rules.seconds.value_or(kNever);
  const auto tick = [&] {
    rules.progress(merge.reached());
    if (merge.done()) return PoolWork::Next::Abandon;
    return (now() > end && merge.reached() > 0) || (now() > rules.deadline && has_begun[0]) ||
                   rules.ends_early()
               ? PoolWork::Next::Stop
               : PoolWork::Next::Continue;
  };
  try {
    run_pool({rules.jobs, (rules.most_cases() + rules.unit - 1) / rules.unit,
              [&](const WorkUnit& unit) {
                return test_unit(sweep, cutoffs, updates, has_begun[0], unit);
              },
              [&](std::uint64_t unit, std::string_view message) {
                merge.receive(unit, unpack<Batch>(message));
              },
              tick});
  } catch (const Interrupted&) {
    merge.take_rest();
    throw;
  }
  const bool complete = merge.done();
  merge.take_rest();
  for (std::size_t i = 0; i < sweep.solvers.size(); ++i)
    totals.tallies[i].held_back_from = cutoffs[i].held_back_from;
  return complete;
}

}  // namespace crosscheck
