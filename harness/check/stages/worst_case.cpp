// Looks for each solver's worst case at a small size. Every solver is then tried on what was found
// for any of them.
#include <cmath>

#include "harness/check/search/worst_case.hpp"
#include "harness/check/stages/stages.hpp"
#include "harness/core/os/pool.hpp"
#include "harness/core/support/interrupt.hpp"
#include "harness/core/support/wire.hpp"

namespace crosscheck {
namespace {

constexpr Wide kCountedValues = 1200;
constexpr Interval kTimedValues{4000, 40'000};  // About a tenth of full size, within these bounds.
constexpr std::uint64_t kLeastCountedRuns = 64;
constexpr std::size_t kMostTried = 16;

// What a search for one solver's worst case found.
struct Found {
  std::vector<Recipe> climbed;
  Divisors divisors = {};

  static void fields(auto& self, auto visit) { visit(self.climbed, self.divisors); }
};

// Calls its argument to climb, within the time that is left for this solver.
using Climber = std::function<std::vector<Recipe>(const Climb&)>;

// Searches for each solver that has not failed, side by side, and leaves the best recipes for the
// next stage.
std::vector<Found> search_each(
    Context& context, const Allowance& allowance,
    const std::function<Found(const Solver&, Generator&, const Climber&)>& search_for) {
  const Setup& setup = context.setup;
  const std::vector<Solver>& solvers = context.executor.solvers;
  const SearchSettings& search = context.state.settings;
  const double seconds =
      allowance.seconds.value_or(kNever) /
      std::ceil(static_cast<double>(solvers.size()) / static_cast<double>(setup.settings.jobs));
  std::vector<Found> found(solvers.size());
  if (seconds == 0) return found;
  const auto work = [&](const WorkUnit& unit) {
    if (!context.executor.totals.tallies[unit.number].is_worth_tracing()) return true;
    const Solver& solver = solvers[unit.number];
    Generator generator(setup.problem, setup.scope.with(solver.domain_rules));
    const double started = now();
    const Deadline deadline(allowance.deadline);
    try {
      unit.send(pack(search_for(solver, generator, [&](const Climb& job) {
        return climb(job, generator, search.dictionary, search.seed + search.stream,
                     [&] { return (now() - started) / seconds; });
      })));
    } catch (const OutOfTime&) {
      return false;
    }
    return true;
  };
  run_pool({setup.settings.jobs, solvers.size(), work,
            [&](std::uint64_t unit, std::string_view message) {
              found[unit] = unpack<Found>(message);
            }});
  std::vector<Recipe>& best = context.state.recipes;
  for (std::size_t rank = 0; rank < kMostTried; ++rank) {
    for (const Found& its : found) {
      for (const std::vector<Recipe>* list : {&its.climbed, &its.divisors.recipes}) {
        if (rank < list->size() && best.size() < kMostTried) best.push_back((*list)[rank]);
      }
    }
  }
  return found;
}

Spent climb_steps(Context& context, const Allowance& allowance) {
  SearchState& state = context.state;
  if (allowance.cases < kLeastCountedRuns) {
    if (!context.setup.problem.inference)
      context.findings.report.notes.emplace_back(
          "--cases was too low to search for the slowest input");
    return {};
  }
  const auto found = search_each(
      context, allowance, [&](const Solver& solver, Generator& generator, const Climber& climber) {
        // With no trace of its own, the oracle's shows how far an input is read.
        Tracer* tracer = solver.tracer                ? solver.tracer.get()
                         : context.setup.oracle_scope ? nullptr
                                                      : state.instrumentation.oracle_tracer().get();
        Found own;
        if (tracer == nullptr) return own;
        own.divisors = find_divisors(*tracer, generator);
        own.climbed =
            climber({.meter = step_counter(*tracer, generator.builder(), state.settings.dictionary),
                     .exact = true,
                     .values = kCountedValues,
                     .runs = allowance.cases,
                     .starts = state.large.whole});
        return own;
      });
  for (std::size_t i = 0; i < found.size(); ++i) {
    state.instrumentation.steps_counted[i] |=
        context.executor.solvers[i].tracer && !found[i].climbed.empty();
    for (const std::int64_t divisor : found[i].divisors.numbers)
      state.settings.dictionary.add_number(divisor);
  }
  return {};
}

Meter stopwatch(Tester& tester, const Solver& solver) {
  return [&, record = 0.0](const Case& input, const Recipe&) mutable -> std::optional<Reading> {
    const auto run = [&] {
      const Deadline none(kNever);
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

bool hides_steps(const Context& context, std::size_t solver) {
  const Solver& own = context.executor.solvers[solver];
  const auto& counted = context.state.instrumentation.steps_counted;
  // A C++ function would run inside the worker, where nothing could stop it.
  return own.variant == nullptr &&
         (!context.findings.searched || !counted.contains(solver) || !counted.at(solver) ||
          !context.setup.builds.language(own.file)->trace.counts_library);
}

// `check` skips it within inferred limits, where no input is large.
bool can_climb_time(const Context& context) {
  return context.budget.is_timed() && !context.budget.is_spent() && !context.all_failed() &&
         context.state.settings.runs_programs &&
         !(context.findings.searched && context.setup.problem.inference);
}

Spent climb_time(Context& context, const Allowance& allowance) {
  search_each(
      context, allowance, [&](const Solver& solver, Generator& generator, const Climber& climber) {
        if (!hides_steps(context, &solver - context.executor.solvers.data())) return Found();
        // A quick run mostly measures the reading of its input, so the slowest is a poor guide.
        // Most steps therefore start again from a large input.
        return Found{
            climber({.meter = stopwatch(context.executor.tester, solver),
                     .values = kTimedValues.clamp(most_values(generator.builder().spec()) / 10),
                     .runs = allowance.cases,
                     .bases = context.state.large.whole})};
      });
  return {};
}

Spent try_climbed(Context& context, const Allowance& allowance) {
  const std::vector<Recipe> recipes = std::exchange(context.state.recipes, {});
  context.state.large.admit(recipes);
  const std::uint64_t used = context.executor.totals.used;
  // Each shard has climbed for itself.
  if (!context.budget.is_spent())
    context.try_recipes(kWorstCaseSearch, recipes, allowance.unsharded());
  return {(context.executor.totals.used - used) * allowance.shard.count};
}

}  // namespace

const Stage kClimbSteps{
    [](const Context& context) { return context.state.instrumentation.started; }, climb_steps};
const Stage kClimbTime{can_climb_time, climb_time};
const Stage kTryClimbed{[](const Context& context) { return !context.state.recipes.empty(); },
                        try_climbed};

}  // namespace crosscheck
