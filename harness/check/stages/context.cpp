#include "harness/check/stages/context.hpp"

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
          .deadline = allowance.deadline,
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
  rules.found = [&](FailedRun failure) {
    const SavedCase* from = replayed == nullptr ? nullptr : &(*replayed)[failure.number].saved;
    findings.log.add({std::move(failure)}, from);
  };
  findings.log.update_voters();
  const double expected =
      state.scope_size > 0 ? state.scope_size : static_cast<double>(rules.cases);
  return executor.sweep(activity, source, std::move(rules), expected);
}

std::size_t Context::try_recipes(const char* found_by, const std::vector<Recipe>& recipes,
                                 const Allowance& allowance, const RunTimed& timed) {
  if (allowance.seconds == 0) return 0;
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
  rules.timed = timed;
  rules.tail = rules.tail_after_timeout = 0;
  const Shared<std::atomic<std::uint64_t>> put_off;
  put_off[0] = kEndless;
  if (allowance.deadline < budget.end())
    rules.put_off = [&](std::uint64_t number) { lower(put_off[0], number); };
  const bool complete = sweep("trying large inputs on", {offer}, rules);
  if (put_off[0] == kEndless) return complete ? recipes.size() : executor.totals.reached;
  if (!state.put_off) state.put_off = {found_by, recipes[put_off[0]]};
  return put_off[0];
}

}  // namespace crosscheck
