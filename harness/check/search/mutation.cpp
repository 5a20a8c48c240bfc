// Makes a few small changes to an earlier or a saved case.
#include "harness/check/search/strategy.hpp"

namespace crosscheck {
namespace {

constexpr unsigned kFrontierPercent = 80;
constexpr unsigned kKeptPercent = 40;
constexpr unsigned kFurtherPercent = 40;

class Mutation : public Strategy {
  std::optional<Case> propose(const Turn& turn) override {
    const std::vector<Case>& recent = turn.parents.recent;
    const Input* kept =
        turn.dice.chance(kFrontierPercent) ? turn.frontier.pick(turn.dice) : nullptr;
    if (kept == nullptr && !turn.parents.kept.empty() && turn.dice.chance(kKeptPercent))
      kept = &turn.dice.pick(turn.parents.kept);
    if (kept == nullptr && recent.empty()) return std::nullopt;
    std::optional<Case> made =
        kept != nullptr ? turn.generator.mutated(turn.dice, Case(turn.generator.problem(), *kept))
                        : turn.generator.mutated(turn.dice, turn.dice.pick(recent));
    while (made && !strayed_ && turn.dice.chance(kFurtherPercent))
      made = turn.generator.mutated(turn.dice, *made);
    return made;
  }

  // Every further change is another chance to break what a validator or a precondition asks.
  void observe(const Observation& seen) override { strayed_ = is_in(seen.verdict, kWasted); }

  bool strayed_ = false;
};

}  // namespace

std::unique_ptr<Strategy> mutation(const SearchSettings& /*settings*/) {
  return std::make_unique<Mutation>();
}

}  // namespace crosscheck
