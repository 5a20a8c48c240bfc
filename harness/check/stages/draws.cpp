// Runs new small cases. Most are those that the strategies propose: first blind, and later with
// whatever has been instrumented.
#include <fmt/format.h>

#include "harness/check/search/scheduler.hpp"
#include "harness/check/search/shares.hpp"
#include "harness/check/setup/loosening.hpp"
#include "harness/check/stages/stages.hpp"

namespace crosscheck {
namespace {

// A search gives up when this many inputs are refused for each one that is run.
constexpr std::uint64_t kRejectionRatio = 100;

// A build that is in the cache is ready within this time.
constexpr double kCachedSeconds = 0.1;
constexpr std::uint64_t kStreamWhileBuilding = std::uint64_t{1} << 32;

void draw_cases(Context& context, SweepRules rules) {
  const Setup& setup = context.setup;
  rules.is_timed = context.state.settings.is_timed = context.budget.is_timed();
  if (!setup.settings.property.empty()) rules.waste_ratio = setup.settings.discard_ratio;
  if (setup.problem.inference || !setup.problem.manifest.validators.empty())
    rules.waste_ratio = kRejectionRatio;
  // The scheduler learns only from traces and from wasted cases.
  const bool learns = rules.waste_ratio > 0 || !context.state.settings.tracers.empty();
  Scheduler scheduler(setup.problem, setup.scope, context.state.settings);
  context.sweep("searching", scheduler.source(learns), rules);
  context.state.kept = scheduler.frontier().cases();
}

Spent draw_small(Context& context, const Allowance& allowance) {
  draw_cases(context, context.rules_for(allowance));
  context.state.finished = context.all_failed();
  return {allowance.cases};
}

bool waits_for_tracers(const Context& context) {
  return context.budget.is_timed() && !context.all_failed() &&
         !context.state.builds.await_all(SideBuilds::Kind::Tracer, now());
}

Spent draw_while_building(Context& context, const Allowance& allowance) {
  const SideBuilds& builds = context.state.builds;
  if (builds.await_all(SideBuilds::Kind::Tracer, now() + kCachedSeconds)) return {};
  SweepRules rules = context.rules_for(allowance);
  rules.ends_early = [&] { return builds.await_all(SideBuilds::Kind::Tracer, 0); };
  rules.cases =
      static_cast<std::uint64_t>(kShares.cases_while_building * static_cast<double>(rules.cases));
  context.state.settings.stream = kStreamWhileBuilding;
  const std::uint64_t used = context.executor.totals.used;
  draw_cases(context, rules);
  context.state.finished = context.all_failed();
  return {(context.executor.totals.used - used) * allowance.shard.count};
}

Spent draw_guided(Context& context, const Allowance& allowance) {
  std::uint64_t& stream = context.state.settings.stream;
  stream = std::max<std::uint64_t>(stream % kStreamWhileBuilding, 1);
  draw_cases(context, context.rules_for(allowance));
  context.state.instrumentation.traced_until = context.executor.totals.reached;
  return {allowance.cases};
}

// These inputs break one guessed constraint, and keep all the others.
constexpr std::uint64_t kCasesForEach = 24;

bool has_loosenings(const Context& context) {
  const std::optional<Inference>& inference = context.setup.problem.inference;
  return inference && !inference->loosenings.empty() && !context.all_failed();
}

Spent try_loosened(Context& context, const Allowance& allowance) {
  const Setup& setup = context.setup;
  const Inference& inference = setup.problem.inference.value();
  std::deque<Departures> sources;
  for (const Loosening& loosening : inference.loosenings)
    sources.emplace_back(setup.problem, inference.constraints, loosening);
  std::optional<Case> made;
  const auto offer = [&](std::uint64_t number) {
    Dice dice{rc::Random({setup.settings.seed, number, 0, 1})};
    made = sources[number % sources.size()].draw(dice);
    return Offer{true, made ? &*made : nullptr, nullptr, "loosening a guess"};
  };
  SweepRules rules = context.rules_for(allowance);
  rules.cases = std::min(kCasesForEach * sources.size(), context.budget.total.cases);
  context.sweep("searching", {offer}, rules);
  return {};
}

// Runs every valid input in the scope.
Spent enumerate(Context& context, const Allowance& allowance) {
  const Setup& setup = context.setup;
  const Totals& totals = context.executor.totals;
  if (!context.sweep("verifying", scope_source(setup.problem, setup.scope),
                     context.rules_for(allowance)))
    throw UserError(fmt::format("--time ran out after {}, so the scope is not verified",
                                counted(totals.cases, "input")));
  for (const Tally& tally : totals.tallies) {
    if (tally.unchecked > 0)
      throw UserError(
          "the scope reaches beyond oracle_where, so it is not verified; narrow it with " +
          spelled_out(setup.problem.manifest.oracle_where));
    if (tally.failures == 0)
      context.findings.report.tested.scope = tally.cases + tally.outside + tally.discarded;
  }
  return {};
}

}  // namespace

const Stage kEnumerate{always, enumerate};
const Stage kLoosened{has_loosenings, try_loosened};
const Stage kSmallDraws{always, draw_small};
const Stage kDrawsWhileBuilding{waits_for_tracers, draw_while_building};
const Stage kGuidedDraws{[](const Context& context) { return !context.budget.is_spent(); },
                         draw_guided};

}  // namespace crosscheck
