// Tries inputs that break one guessed constraint, and keep all the others.
#include "harness/check/setup/loosening.hpp"
#include "harness/check/stages/stages.hpp"

namespace crosscheck {
namespace {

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

}  // namespace

const Stage kLoosened{has_loosenings, try_loosened};

}  // namespace crosscheck
