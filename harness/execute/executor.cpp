#include "harness/execute/executor.hpp"

#include "harness/support/clock.hpp"

namespace crosscheck {

Executor::Executor(Setup& setup, std::vector<Solver> given)
    : solvers(std::move(given)),
      totals(Totals::of(solvers)),
      tester(setup.tester(voters)),
      setup_(setup) {
  totals.classes.resize(setup.problem.class_names().size());
}

bool Executor::sweep(const char* activity, const Source& source, SweepRules rules,
                     double expected_cases) {
  rules.jobs = setup_.settings.jobs;
  totals.reached = 0;
  rules.progress = [&, start = now(), before = totals.cases](std::uint64_t number) {
    const double elapsed = now() - start;
    const double left = elapsed * (expected_cases / static_cast<double>(number + 1) - 1);
    setup_.events.progress(activity + (" " + setup_.problem.name()), totals.cases - before, elapsed,
                           std::max(0.0, std::min(left, rules.seconds.value_or(kNever) - elapsed)));
  };
  return run_sweep({tester, setup_.oracle(), solvers, source, rules}, totals);
}

}  // namespace crosscheck
