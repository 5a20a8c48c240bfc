// Looks for each solver's worst case at a small size. Every solver is then tried on what was found
// for any of them.
#include <cmath>

#include "harness/os/pool.hpp"
#include "harness/search/worst_case.hpp"
#include "harness/stages/stages.hpp"
#include "harness/support/wire.hpp"

namespace crosscheck {
namespace {

constexpr Wide kCountedValues = 1200;
constexpr Interval kTimedValues{4000, 40'000};  // About a tenth of full size, within these bounds.
constexpr std::uint64_t kLeastCountedRuns = 64;
constexpr std::size_t kMostTried = 16;

// Runs a climb for each solver that has not failed, side by side. Returns what each climb found,
// and leaves the best of those for the next stage.
std::vector<std::vector<Recipe>> climb_each(
    Context& context, const Allowance& allowance,
    const std::function<std::optional<Climb>(const Solver&, Builder&)>& climb_for) {
  const Setup& setup = context.setup;
  const std::vector<Solver>& solvers = context.executor.solvers;
  const SearchSettings& search = context.state.settings;
  const double turns =
      std::ceil(static_cast<double>(solvers.size()) / static_cast<double>(setup.settings.jobs));
  std::vector<std::vector<Recipe>> found(solvers.size());
  const auto work = [&](const WorkUnit& unit) {
    const Tally& tally = context.executor.totals.tallies[unit.number];
    if (tally.is_out() || tally.is_always_slow) return true;
    const Solver& solver = solvers[unit.number];
    Generator generator(setup.problem, setup.scope.with(solver.domain_rules));
    const double end = now() + allowance.seconds.value_or(kNever) / turns;
    if (const std::optional<Climb> job = climb_for(solver, generator.builder()))
      unit.send(pack(climb(*job, generator, search.dictionary, search.seed + search.stream,
                           [&] { return now() > end; })));
    return true;
  };
  run_pool({setup.settings.jobs, solvers.size(), work,
            [&](std::uint64_t unit, std::string_view message) {
              found[unit] = unpack<std::vector<Recipe>>(message);
            }});
  std::vector<Recipe>& best = context.state.recipes;
  for (std::size_t rank = 0; rank < kMostTried; ++rank) {
    for (const std::vector<Recipe>& its : found) {
      if (rank < its.size() && best.size() < kMostTried) best.push_back(its[rank]);
    }
  }
  return found;
}

Spent climb_steps(Context& context, const Allowance& allowance) {
  if (allowance.cases < kLeastCountedRuns) {
    if (!context.setup.problem.inference)
      context.findings.report.notes.emplace_back(
          "--cases was too low to search for the slowest input");
    return {};
  }
  const auto found = climb_each(
      context, allowance, [&](const Solver& solver, Builder& builder) -> std::optional<Climb> {
        if (!solver.tracer) return std::nullopt;
        return Climb{.meter = step_counter(*solver.tracer, builder),
                     .exact = true,
                     .values = kCountedValues,
                     .runs = allowance.cases,
                     .starts = context.state.large.whole};
      });
  for (std::size_t i = 0; i < found.size(); ++i)
    context.state.instrumentation.steps_counted[i] |= !found[i].empty();
  return {};
}

Meter stopwatch(Tester& tester, const Solver& solver) {
  return [&, record = 0.0](const Case& input, const Recipe&) mutable -> std::optional<Reading> {
    const auto run = [&] {
      Trial trial{input};
      return tester.test(trial, solver, {.confirm = 0, .check_answer = false});
    };
    const Observation seen = run();
    if (!is_in(seen.verdict, kJudged)) return std::nullopt;
    if (is_in(seen.verdict, kFailures)) return Reading{.failed = true};
    // A new record may be noise, or a runtime that was still warming up.
    const double seconds = seen.cost.seconds > record
                               ? std::min(seen.cost.seconds, run().cost.seconds)
                               : seen.cost.seconds;
    record = std::max(record, seconds);
    return Reading{{{Reading::kTotal, seconds}}};
  };
}

bool can_climb_time(const Context& context) {
  // `check` skips it within inferred limits, where no input is large.
  return context.budget.is_timed() && !context.budget.is_spent() && !context.all_failed() &&
         context.state.settings.runs_programs &&
         !(context.findings.searched && context.setup.problem.inference);
}

Spent climb_time(Context& context, const Allowance& allowance) {
  climb_each(context, allowance,
             [&](const Solver& solver, Builder& builder) -> std::optional<Climb> {
               // A C++ function would run inside the worker, where nothing could stop it.
               if (solver.variant != nullptr) return std::nullopt;
               // A quick run mostly measures the reading of its input, so the slowest is a poor
               // guide. Most steps therefore start again from a large input.
               return Climb{.meter = stopwatch(context.executor.tester, solver),
                            .values = kTimedValues.clamp(most_values(builder.spec()) / 10),
                            .runs = allowance.cases,
                            .bases = context.state.large.whole};
             });
  return {};
}

Spent try_climbed(Context& context, const Allowance& allowance) {
  const std::vector<Recipe> recipes = std::exchange(context.state.recipes, {});
  context.state.large.admit(recipes);
  const std::uint64_t used = context.executor.totals.used;
  // Each shard has climbed for itself.
  if (!context.budget.is_spent())
    context.try_recipes(kWorstCaseSearch, recipes, {allowance.cases, allowance.seconds, {}});
  return {(context.executor.totals.used - used) * allowance.shard.count};
}

}  // namespace

const Stage kClimbSteps{
    [](const Context& context) { return context.state.instrumentation.started; }, climb_steps};
const Stage kClimbTime{can_climb_time, climb_time};
const Stage kTryClimbed{[](const Context& context) { return !context.state.recipes.empty(); },
                        try_climbed};

}  // namespace crosscheck
