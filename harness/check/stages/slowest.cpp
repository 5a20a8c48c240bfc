// The `worst` command, and its climb on the plain build's time and memory at full size.
#include "harness/check/search/worst_case.hpp"
#include "harness/check/stages/plans.hpp"
#include "harness/check/stages/stages.hpp"
#include "harness/core/support/interrupt.hpp"

namespace crosscheck {
namespace {

constexpr double kWorstSeconds = 20;

std::optional<Reading> measure_plain_build(Context& context, const Case& input,
                                           const Recipe& recipe) {
  check_interrupt();
  Trial trial{input};
  const Observation seen =
      context.executor.tester.test(trial, context.executor.solvers[0],
                                   {.start = Start::Fresh, .confirm = 0, .check_answer = false});
  if (!is_in(seen.verdict, kJudged)) return std::nullopt;
  const bool failed = context.state.finished = is_in(seen.verdict, kFailures);
  const Bulk bulk = bulk_of(context.setup.problem.format(), input.input());
  Tally& tally = context.executor.totals.tallies[0];
  if (failed || seen.cost.seconds >= tally.evidence.slowest_seconds)
    context.findings.report.worst = {recipe.name, input.text(), bulk.tokens, recipe};
  tally.evidence.add(seen.cost);
  tally.evidence.largest_run = std::max(tally.evidence.largest_run, bulk);
  context.setup.events.progress("looking for the slowest input to " + context.setup.problem.name(),
                                ++tally.cases, now() - context.started,
                                std::max(0.0, context.budget.seconds_left()));
  return Reading{{{Reading::kTotal, seen.cost.seconds}, {Reading::kMemory, seen.cost.megabytes}},
                 false,
                 failed};
}

// It starts from what the last climb proposed and the slowest so far, or at first the large inputs.
Spent climb_full_size(Context& context, const Allowance& allowance) {
  SearchState& state = context.state;
  const std::optional<WorstCase>& worst = context.findings.report.worst;
  Climb job{.meter = std::bind_front(measure_plain_build, std::ref(context)),
            .starts = std::exchange(state.recipes, {})};
  job.starts.append_range(worst ? std::vector{worst->recipe} : state.large.whole);
  job.runs = job.starts.size() + allowance.cases;
  Generator generator(context.setup.problem,
                      context.setup.scope.with(context.executor.solvers[0].domain_rules));
  climb(job, generator, state.settings.dictionary, state.settings.seed + state.settings.stream++,
        [&] { return worst && context.budget.is_spent() ? 1 : 0; });
  if (!worst)
    throw UserError("no large input could be made that the solver and the validator accept");
  return {};
}

}  // namespace

const Stage kClimbFullSize{always, climb_full_size};

ProblemReport find_worst_case(Setup& setup) {
  std::vector<Solver> solvers = setup.solvers.all();
  if (solvers.size() != 1) throw UserError("worst takes one solver");
  if (!solvers[0].error.empty()) throw UserError(solvers[0].error);
  Instrumentation::add_tracer(setup, solvers[0]);
  Context context(setup, solvers,
                  {.budget = budget_of(setup.settings, kEndless, kWorstSeconds),
                   .saving = !setup.settings.no_save,
                   .needs_evidence = false,
                   .ignored = bit(Verdict::WrongAnswer)});
  SearchState& state = context.state;
  state.settings = {.seed = setup.settings.seed, .runs_programs = solvers[0].variant == nullptr};
  if (!setup.settings.blind)
    state.settings.dictionary = Instrumentation::dictionary_of(setup, solvers);
  state.large = LargeInputs(setup.scope.with(solvers[0].domain_rules), std::nullopt);
  state.instrumentation.started = true;
  ProblemReport report = report_on(context, [&] {
    do {
      carry_out(kWorstCaseRound, context);
    } while (!state.finished && !context.budget.is_spent());
    if (const std::optional<WorstCase>& worst = context.findings.report.worst;
        worst && state.finished)
      context.try_recipes(kWorstCaseSearch, {worst->recipe}, {});
    carry_out(kShrink, context);
  });
  report.tested = {};
  SolverResult& result = report.results[0];
  result.unchecked = result.cases;
  if (state.finished && result.failures.empty())
    result.warnings.emplace_back(
        "it broke a limit or crashed on the slowest input once, but not again");
  if (!state.finished && !state.instrumentation.steps_counted[0])
    result.notes.emplace_back(
        "its steps could not be counted, so the search used measured time alone");
  return report;
}

}  // namespace crosscheck
