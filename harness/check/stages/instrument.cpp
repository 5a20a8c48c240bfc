// Starts the builds beside the search. Later, takes the traced ones, and reads the sources for a
// dictionary.
#include "harness/check/search/shares.hpp"
#include "harness/check/stages/plans.hpp"
#include "harness/check/stages/stages.hpp"

namespace crosscheck {
namespace {

using Kind = SideBuilds::Kind;

// An instrumented build takes at least as long as the plain one, and must leave time to use it.
bool has_time_for(Context& context, const Solver& solver, std::optional<Check> check) {
  return !context.budget.total.has_deadlines ||
         2 * solver.build_seconds < context.budget.seconds_left() ||
         !context.setup.builds.needs_compiling(solver, check);
}

// Only a timed run starts those that are needed last, as another one may well fail before then.
Spent start_builds(Context& context, const Allowance& /*allowance*/) {
  Setup& setup = context.setup;
  const std::vector<Solver>& solvers = context.executor.solvers;
  const std::vector<Tally>& tallies = context.executor.totals.tallies;
  const bool traces = can_instrument(context) && !setup.settings.leaves_out("instrument");
  const bool is_timed = context.budget.total.seconds.has_value();
  std::vector<SideBuilds::Job> jobs;
  const auto add = [&](Kind kind, std::size_t solver, std::optional<Check> check) {
    jobs.push_back({kind, solver, {}});
    if (!has_time_for(context, solvers[solver], check)) return;
    jobs.back().make = [&setup, &its = solvers[solver], check] {
      check ? void(setup.builds.checked(its, *check)) : void(setup.builds.tracer(its));
    };
  };
  for (std::size_t i = 0; traces && i < solvers.size(); ++i) {
    if (tallies[i].is_worth_tracing() && solvers[i].variant == nullptr)
      add(Kind::Tracer, i, std::nullopt);
  }
  if (traces && !setup.problem.manifest.oracle.text.empty())
    jobs.push_back({Kind::Tracer, solvers.size(), [&] { setup.builds.oracle_tracer(); }});
  if (is_timed && setup.solvers.may_need_second_opinion())
    jobs.push_back({Kind::SecondOpinion, 0, [&] { setup.solvers.second_opinion_for(solvers); }});
  if (is_timed && can_instrument(context) && !setup.settings.leaves_out("sanitizers")) {
    for (const auto& [solver, check] : open_checks(context)) add(kind_of(check), solver, check);
  }
  context.state.builds.start(std::move(jobs), setup.settings.jobs);
  return {};
}

Spent instrument(Context& context, const Allowance& /*allowance*/) {
  SearchState& state = context.state;
  if (context.budget.is_spent()) {
    context.findings.report.notes.emplace_back(
        "the time ran out before the coverage-guided search began; a longer --time would include "
        "it");
    state.finished = true;
    return {};
  }
  // Each shard learns from its own cases, so from here it needs draws of its own.
  state.settings.stream = 1 + context.budget.total.shard.index;
  context.budget.stop_sharding();
  context.setup.events.doing("instrumenting the programs");
  // A run of so many cases waits, or else the clock would decide which cases those are.
  const double until = !context.budget.total.has_deadlines ? kNever
                       : context.budget.is_timed()
                           ? now() + kShares.waiting_for_builds * context.budget.seconds_left()
                           : context.budget.end();
  context.budget.uncounted([&] {
    state.instrumentation.start(context.setup, context.executor, state.settings, state.builds,
                                until);
  });
  return {};
}

}  // namespace

bool can_instrument(const Context& context) {
  return context.budget.total.cases > blind_cases(context) &&
         Instrumentation::is_possible(context.setup, context.executor.solvers);
}

const Stage kStartBuilds{[](const Context& context) { return !context.all_failed(); },
                         start_builds};
const Stage kInstrument{
    [](const Context& context) { return !context.all_failed() && can_instrument(context); },
    instrument};

}  // namespace crosscheck
