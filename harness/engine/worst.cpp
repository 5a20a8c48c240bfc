#include "harness/engine/worst.hpp"

#include "harness/engine/run.hpp"
#include "harness/search/worst_case.hpp"
#include "harness/support/interrupt.hpp"

namespace crosscheck {
namespace {

constexpr double kDefaultSeconds = 20;
constexpr std::uint64_t kStepRuns = 600;
constexpr int kTimedRuns = 24;

// In each round, climbs at smaller sizes propose recipes, and a climb on the plain
// build's time and memory at full size goes on from the best so far.
class TimedClimb {
 public:
  TimedClimb(Setup& setup, const Solver& solver)
      : setup_(setup),
        solver_(solver),
        generator_(setup.problem, setup.scope.with(solver.domain_rules)),
        dictionary_(setup.settings.blind ? Dictionary() : Scouting::dictionary_of(setup, {solver})),
        budget_(setup.settings.seconds > 0 ? setup.settings.seconds : kDefaultSeconds) {}

  void run() {
    const std::vector<Recipe> opening = largest_recipes(generator_.builder());
    Ascent ascent(
        generator_, dictionary_, setup_.settings.seed,
        [this](const Case& input, const Recipe& recipe) { return measure(input, recipe); });
    const auto offer_all = [&](const std::vector<Recipe>& recipes) {
      for (const Recipe& recipe : recipes) {
        if (!is_over() || !slowest) ascent.offer(recipe);
      }
    };
    for (std::uint64_t round = 0; !is_over() || round == 0; ++round) {
      const double end = now() + budget_.share(0.2);
      const auto proposed = !solver_.scout
                                ? std::vector<Recipe>()
                                : climb_on_steps({generator_, dictionary_, *solver_.scout, opening,
                                                  setup_.settings.seed + round, kStepRuns,
                                                  [&] { return now() > end; }});
      counted |= !proposed.empty();
      offer_all(proposed);
      if (round == 0) offer_all(opening);
      const double later = now() + budget_.share(0.1);
      if (solver_.variant == nullptr && !is_over())
        offer_all(climb_on_time({generator_, dictionary_, stopwatch(setup_, solver_), opening,
                                 setup_.settings.seed + round, [&] { return now() > later; }}));
      if (ascent.empty()) return;
      for (int left = kTimedRuns; left > 0 && !is_over(); --left)
        ascent.offer(ascent.with_other_choice());
    }
  }

  std::optional<Recipe> slowest;
  WorstCase worst;
  Evidence evidence;
  std::uint64_t cases = 0;
  bool failed = false;
  bool counted = false;

 private:
  bool is_over() const { return failed || budget_.is_spent(); }

  std::optional<Reading> measure(const Case& input, const Recipe& recipe) {
    check_interrupt();
    Trial trial{input};
    const Observation seen = setup_.tester().test(
        trial, solver_, {.start = Start::Fresh, .confirm = 0, .check_answer = false});
    if (!is_in(seen.verdict, kJudged)) return std::nullopt;
    failed = is_in(seen.verdict, kFailures);
    const Bulk bulk = bulk_of(setup_.problem.format(), input.input());
    if (failed || seen.cost.seconds >= evidence.slowest_seconds) {
      slowest = recipe;
      worst = {recipe.name, input.text(), bulk.tokens};
    }
    evidence.add(seen.cost);
    evidence.largest_run = std::max(evidence.largest_run, bulk);
    setup_.events.progress("climbing " + setup_.problem.name(), ++cases,
                           budget_.whole(1) - budget_.share(1), budget_.share(1));
    return Reading{{{Reading::kTotal, seen.cost.seconds}, {Reading::kMemory, seen.cost.megabytes}}};
  }

  Setup& setup_;
  const Solver& solver_;
  Generator generator_;
  Dictionary dictionary_;
  Budget budget_;
};

}  // namespace

std::function<std::optional<double>(const Case&)> stopwatch(Setup& setup, const Solver& solver) {
  return [&setup, &solver](const Case& input) -> std::optional<double> {
    Trial trial{input};
    const Observation seen =
        setup.tester().test(trial, solver, {.confirm = 0, .check_answer = false});
    if (!is_in(seen.verdict, kJudged)) return std::nullopt;
    return is_in(seen.verdict, kFailures) ? kNever : seen.cost.seconds;
  };
}

ProblemReport find_worst_case(Setup& setup) {
  std::vector<Solver> solvers = setup.solvers();
  if (solvers.size() != 1) throw UserError("worst takes one solver");
  if (!solvers[0].error.empty()) throw UserError(solvers[0].error);
  Scouting::add_scout(setup, solvers[0]);
  Run run(setup, solvers, !setup.settings.no_save);
  TimedClimb climb(setup, solvers[0]);
  ProblemReport report = run.report_on(
      [&] {
        climb.run();
        if (!climb.slowest)
          throw UserError("no large input could be made that the solver and the validator take");
        if (climb.failed)
          run.try_recipes("the worst-case search", {*climb.slowest},
                          {.ignored = bit(Verdict::WrongAnswer)});
        run.shrink();
      },
      false);
  report.tested = {};
  if (climb.slowest) report.worst = climb.worst;
  Result& result = report.results[0];
  result.cases = result.unchecked = climb.cases;
  result.evidence = climb.evidence;
  if (climb.failed && result.failures.empty())
    result.warnings.emplace_back(
        "it broke a limit or crashed on the slowest input once, but not again");
  if (!climb.counted && !climb.failed)
    result.notes.emplace_back(
        "its steps could not be counted, so the climb was on measured time alone");
  return report;
}

}  // namespace crosscheck
