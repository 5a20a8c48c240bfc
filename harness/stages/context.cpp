#include "harness/stages/context.hpp"

namespace crosscheck {

bool Context::all_failed() const {
  const SweepRules rules = rules_for({});
  return std::ranges::all_of(executor.totals.tallies, [&](const Tally& tally) {
    return rules.end_after(tally.failures, 0) < kEndless;
  });
}

SweepRules Context::rules_for(const Allowance& allowance) const {
  return {.cases = allowance.cases,
          .seconds = allowance.seconds,
          .shard = allowance.shard,
          .sought = goal.sought,
          .tail = goal.tail,
          .tail_after_timeout = goal.tail_after_timeout,
          .ignored = goal.ignored};
}

bool Context::sweep(const char* activity, const Source& source, SweepRules rules,
                    const std::vector<ParsedCase>* replayed) {
  rules.disagreement_ends =
      setup.problem.manifest.no_oracle && executor.solvers.size() == 2 && !rules.every_failure;
  rules.found = [&](Failure failure) {
    const SavedCase* from = replayed == nullptr ? nullptr : &(*replayed)[failure.number].saved;
    findings.log.add(std::move(failure), from);
  };
  findings.log.update_voters();
  const double expected =
      state.scope_size > 0 ? state.scope_size : static_cast<double>(rules.cases);
  return executor.sweep(activity, source, std::move(rules), expected);
}

std::size_t Context::try_recipes(const char* found_by, const std::vector<Recipe>& recipes,
                                 const Allowance& allowance) {
  RecipeCases cases(setup.problem, setup.scope, setup.oracle_scope);
  std::optional<Case> made;
  const auto offer = [&](std::uint64_t number) {
    made.reset();
    made = cases.make(recipes[number]);
    return Offer{true, made ? &*made : nullptr, nullptr, found_by, &recipes[number]};
  };
  SweepRules rules = rules_for(allowance);
  rules.cases = recipes.size();
  rules.unit = 1;
  rules.resumes = true;
  rules.tail = rules.tail_after_timeout = 0;
  return sweep("trying large inputs on", {offer}, rules) ? recipes.size() : executor.totals.reached;
}

}  // namespace crosscheck
