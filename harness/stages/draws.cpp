// Runs the cases that the strategies propose: first blind, and later with whatever has been
// instrumented.
#include "harness/search/scheduler.hpp"
#include "harness/stages/stages.hpp"

namespace crosscheck {
namespace {

// A search gives up when this many inputs are refused for each one that is run.
constexpr std::uint64_t kRejectionRatio = 100;

void draw_cases(Context& context, const Allowance& allowance) {
  const Setup& setup = context.setup;
  SweepRules rules = context.rules_for(allowance);
  rules.shares_time = context.budget.is_timed();
  if (!setup.settings.property.empty()) rules.waste_ratio = setup.settings.discard_ratio;
  if (setup.problem.inference || !setup.problem.manifest.validator.text.empty())
    rules.waste_ratio = kRejectionRatio;
  // The scheduler learns only from traces and from wasted cases.
  const bool learns = rules.waste_ratio > 0 || !context.state.settings.tracers.empty();
  Scheduler scheduler(setup.problem, setup.scope, context.state.settings);
  context.sweep("searching", scheduler.source(learns), rules);
  context.state.kept = scheduler.frontier().cases();
}

Spent draw_small(Context& context, const Allowance& allowance) {
  draw_cases(context, allowance);
  context.state.finished = context.all_failed();
  return {allowance.cases};
}

Spent draw_guided(Context& context, const Allowance& allowance) {
  std::uint64_t& stream = context.state.settings.stream;
  stream = std::max<std::uint64_t>(stream, 1);
  draw_cases(context, allowance);
  context.state.instrumentation.traced_until = context.executor.totals.reached;
  return {allowance.cases};
}

}  // namespace

const Stage kSmallDraws{always, draw_small};
const Stage kGuidedDraws{[](const Context& context) { return !context.budget.is_spent(); },
                         draw_guided};

}  // namespace crosscheck
