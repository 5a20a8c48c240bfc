#include "harness/library/search/shrink_job.hpp"

#include "harness/core/choices/byte_lists.hpp"
#include "harness/core/choices/choice_shrinking.hpp"
#include "harness/core/support/clock.hpp"
#include "harness/core/support/hash.hpp"
#include "harness/core/support/wire.hpp"
#include "harness/library/search/restart.hpp"

namespace crosscheck::library {
namespace {

constexpr double kShareForOwnShrinks = 0.25;  // Of the time, at least.
// A failure that took long to find is worth a longer search for a smaller one.
constexpr std::uint64_t kLeastPatientRuns = 80'000;
constexpr std::uint64_t kMostPatientRuns = 1'000'000;
constexpr std::uint64_t kPatientRunsForOneCase = 10;
constexpr double kPatientSecondsForOneRun = 4e-6;

}  // namespace

bool shrink_by_choices(const ShrinkJob& job, ShrinkProgress& best) {
  const double end = job.end - (job.end - now()) * kShareForOwnShrinks;
  Recorder recorder;
  DrawnCase plan{
      .seed = best.drawn.seed, .number = best.drawn.number, .usual_size = best.drawn.usual_size};
  std::size_t draws = 0;
  auto trace = in_process_tracing() != nullptr ? std::make_unique<TraceFile>() : nullptr;
  const Shared<ComparisonLog> log;
  const auto fails = [&](const Choices& choices) {
    plan.size = size_of(plan.choices = choices);
    Drawer drawer(plan, job.subject.arguments, start_case(plan, &recorder));
    if (trace) trace->clear();
    const Tracing tracing(trace.get());
    drawer.is_traced = trace != nullptr;
    const LoggedComparisons logged(&log[0]);
    const Outcome outcome = job.attempt(drawer);
    ++best.runs;
    draws = outcome.draw_count;
    return job.fails_alike(outcome) ? std::optional(recorder.choices()) : std::nullopt;
  };
  // A trace slows each run, and serves only to edit bytes and to repair seals.
  if (trace && byte_lists(best.drawn.choices).empty()) {
    NumberSeals seals;
    if (const std::optional<Choices> made = fails(best.drawn.choices)) seals.learn(*made, log[0]);
    if (seals.empty()) trace.reset();
  }
  const auto improved = [&](const Choices& choices) {
    best.drawn.size = size_of(best.drawn.choices = choices);
    best.drawn.draws.assign(draws, {});
    job.unit.send(pack(best));
  };
  const std::uint64_t runs =
      std::clamp(kPatientRunsForOneCase * plan.number, kLeastPatientRuns, kMostPatientRuns);
  // Whoever allows more time than usual wants it used, even on cases that are slow.
  const double for_one_run =
      kPatientSecondsForOneRun * std::max(1.0, job.subject.shrink_seconds / kShrinkSeconds);
  const Patience patience{runs,
                          std::min(static_cast<double>(runs) * for_one_run, (end - now()) / 4)};
  ChoiceTrial trial{fails,
                    improved,
                    [&] { return now() < end; },
                    std::min(job.subject.params.maxSize, rc::kNominalSize),
                    patience,
                    trace ? &log[0] : nullptr,
                    trace.get(),
                    [&] { return recorder.choices(); }};
  // A restart may meet another bug, and in the test's own process a crash would end the program.
  if (job.direct && !stays_in_process())
    trial.restart = [&, may_grow = best.drawn.is_large(), seed = plan.seed](Patience left) mutable {
      left.seconds = std::min(left.seconds, end - now());
      Restart restart =
          restart_search(job.subject, job.original, may_grow, seed = mix(seed, 1), left, job.unit);
      best.runs += restart.runs;
      return restart;
    };
  shrink_choices(best.drawn.choices, trial);
  return now() < end;
}

}  // namespace crosscheck::library
