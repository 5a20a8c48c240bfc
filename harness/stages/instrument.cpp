// Builds instrumented copies of the programs, and reads their sources for a dictionary.
#include "harness/stages/plans.hpp"
#include "harness/stages/stages.hpp"

namespace crosscheck {
namespace {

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
  context.budget.uncounted(
      [&] { state.instrumentation.start(context.setup, context.executor, state.settings); });
  return {};
}

}  // namespace

bool can_instrument(const Context& context) {
  return context.budget.total.cases > blind_cases(context) &&
         Instrumentation::is_possible(context.setup, context.executor.solvers);
}

const Stage kInstrument{
    [](const Context& context) { return !context.all_failed() && can_instrument(context); },
    instrument};

}  // namespace crosscheck
