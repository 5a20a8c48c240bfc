// Shrinks the failures. A run ends within --time, plus --shrink-time, plus two time limits.
#include "harness/check/stages/stages.hpp"

namespace crosscheck {
namespace {

Spent shrink_all(Context& context, const Allowance& /*allowance*/) {
  double limit = 0;
  for (const Failure& failure : context.failures()) {
    Solver& solver = context.executor.solvers[failure.solver];
    limit = std::max(limit, solver.limits.seconds);
    // A trace shows the line on which the time is spent.
    if (failure.seen.verdict == Verdict::Timeout)
      context.budget.uncounted([&] { Instrumentation::add_tracer(context.setup, solver); });
  }
  context.findings.log.shrink(context.budget.end() + 2 * limit);
  return {};
}

}  // namespace

const Stage kShrinkFailures{
    [](const Context& context) { return context.setup.settings.shrink_seconds > 0; }, shrink_all};

}  // namespace crosscheck
