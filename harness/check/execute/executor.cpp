#include "harness/check/execute/executor.hpp"

#include "harness/core/support/clock.hpp"

namespace crosscheck {

Executor::Executor(Setup& setup, std::vector<Solver> given)
    : solvers(std::move(given)),
      totals(Totals::of(solvers)),
      tester(setup.judges.tester(voters)),
      setup_(setup) {
  totals.classes.resize(setup.problem.class_names().size());
}

bool Executor::sweep(const char* activity, const Source& source, SweepRules rules,
                     double expected_cases) {
  rules.jobs = setup_.settings.jobs;
  totals.reached = 0;
  for (const Tally& tally : totals.tallies) rules.earlier_seconds += tally.seconds;
  rules.progress = [&, start = now(), before = totals.cases](std::uint64_t number) {
    const double elapsed = now() - start;
    const double left = elapsed * (expected_cases / static_cast<double>(number + 1) - 1);
    setup_.events.progress(activity + (" " + setup_.problem.name()), totals.cases - before, elapsed,
                           std::max(0.0, std::min(left, rules.seconds.value_or(kNever) - elapsed)));
  };
  const double end = now() + rules.seconds.value_or(kNever);
  const bool complete = run_sweep({tester, setup_.judges.oracle(), solvers, source, rules}, totals);
  totals.ran_out_of_time |= !complete;
  for (const Tally& tally : totals.tallies) rules.firsts.push_back(tally.held_back_from);
  if (std::ranges::count(rules.firsts, kEndless) == std::ssize(solvers)) return complete;
  const auto fits = [&](const Tally& tally) {
    return tally.held_back_from != kEndless &&
           tally.seconds < (end - now()) * static_cast<double>(tally.cases);
  };
  if (complete && rules.resumes && std::ranges::any_of(totals.tallies, fits)) {
    // These cases have been counted.
    const auto counts = std::tuple(totals.cases, totals.used, totals.reached, totals.classes);
    rules.seconds = end - now();
    const bool caught_up =
        run_sweep({tester, setup_.judges.oracle(), solvers, source, rules}, totals);
    std::tie(totals.cases, totals.used, totals.reached, totals.classes) = counts;
    if (caught_up) return true;
  }
  for (std::size_t i = 0; i < solvers.size(); ++i) {
    totals.tallies[i].was_held_back |= rules.firsts[i] != kEndless;
    totals.tallies[i].is_always_slow |= rules.firsts[i] != kEndless && !rules.resumes;
  }
  return complete;
}

}  // namespace crosscheck
