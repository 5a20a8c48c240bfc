// Where many inputs are refused, it keeps those that pass from all being tiny. It moves a refused
// one a little, or makes an accepted one a little longer, as a legal prefix of calls grows.

#include "harness/check/search/strategy.hpp"
#include "harness/description/generate/cells.hpp"

namespace crosscheck {
namespace {

class Nudging : public Strategy {
  std::optional<Case> propose(const Turn& turn) override {
    if (!turn.parents.wasted) return std::nullopt;
    Builder& builder = turn.whole.builder();
    auto made = turn.dice.chance(50) ? lengthened(builder, turn) : std::nullopt;
    if (!made) made = nudged(builder, turn);
    return made ? std::optional(Case(turn.whole.problem(), std::move(*made))) : std::nullopt;
  }

  static std::optional<Input> lengthened(Builder& builder, const Turn& turn) {
    const std::vector<Case>& accepted = turn.parents.recent;
    if (accepted.empty()) return std::nullopt;
    const Input* base = &accepted.back().input();
    for (int tries = 0; tries < 3; ++tries) {
      const Input& other = turn.dice.pick(accepted).input();
      if (volume(other) > volume(*base)) base = &other;
    }
    const auto cell =
        pick_cell(turn.dice, *base, [&](Id variable) { return is_size(builder.spec(), variable); });
    if (!cell) return std::nullopt;
    const Wide longer = value_at(*base, *cell) + turn.dice.between(1, 2);
    return with_value(builder, *base, *cell, longer, Dice::from_bits(turn.dice.next()));
  }

  static std::optional<Input> nudged(Builder& builder, const Turn& turn) {
    const Input& base = *turn.parents.wasted;
    const auto cell = pick_cell(turn.dice, base, [&](Id variable) {
      return !is_size(builder.spec(), variable) || turn.dice.chance(20);
    });
    if (!cell) return std::nullopt;
    const Wide old = value_at(base, *cell);
    const Wide step = turn.dice.between(1, 6);
    return with_value(
        builder, base, *cell,
        builder.spec().facts(cell->variable).range.has(old - step) ? old - step : old + step,
        turn.dice);
  }
};

}  // namespace

std::unique_ptr<Strategy> nudging(const SearchSettings& /*settings*/) {
  return std::make_unique<Nudging>();
}

}  // namespace crosscheck
