// Builds an input from the description, and may pass it through the problem's own generators.
#include "harness/check/search/source.hpp"
#include "harness/check/search/strategy.hpp"

namespace crosscheck {
namespace {

constexpr unsigned kShapedPercent = 55;

class FreshDraws : public Strategy {
  std::optional<Case> propose(const Turn& turn) override {
    std::optional<Case> made = &turn.generator == &turn.whole
                                   ? std::nullopt
                                   : turn.generator.try_fresh(turn.dice, turn.scale, 30);
    if (!made) made = turn.whole.fresh(turn.dice, turn.scale);
    return turn.dice.chance(kShapedPercent) ? turn.generator.shaped(turn.dice, std::move(*made))
                                            : std::move(made);
  }
};

}  // namespace

std::unique_ptr<Strategy> fresh_draws(const SearchSettings& /*settings*/) {
  return std::make_unique<FreshDraws>();
}

}  // namespace crosscheck
