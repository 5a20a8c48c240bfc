// Keeps all the values of an input small together, where they collide and corners are near.
#include "harness/check/search/strategy.hpp"
#include "harness/description/generate/cells.hpp"
#include "harness/description/generate/recipes.hpp"

namespace crosscheck {
namespace {

// Some variables get more room, as a corner may lie a few dozen steps in.
constexpr unsigned kWiderPercent = 40;
// Neighbours with the same limits mostly play the same part, and get the same room.
constexpr unsigned kAlikePercent = 85;

class TinyValues : public Strategy {
  std::optional<Case> propose(const Turn& turn) override {
    static constexpr std::array kWidths{1, 1, 2, 2, 3, 4, 6, 9};
    Dice& dice = turn.dice;
    Builder& builder = turn.generator.builder();
    const Format& format = builder.spec().format();
    const std::int64_t width = dice.pick(kWidths);
    Recipe recipe{.scale = dice.between(2, 12), .extreme = Extreme::None, .seed = dice.next()};
    std::int64_t last = width;
    for (Id variable = 0; variable < format.variables.size(); ++variable) {
      const bool is_free = is_scaled(builder.spec(), variable) ||
                           format.variables[variable].kind == VariableKind::Selector;
      const Spec& spec = builder.spec();
      const bool follows = variable > 0 && dice.chance(kAlikePercent) &&
                           spec.facts(variable).range == spec.facts(variable - 1).range;
      const std::int64_t own = follows                      ? last
                               : dice.chance(kWiderPercent) ? dice.between(width, 24)
                                                            : width;
      last = own;
      recipe.shapes.push_back({is_free ? Shape::Random : Shape::Small, own});
    }
    std::optional<Input> made = follow(builder, recipe);
    return made ? std::optional(Case(turn.generator.problem(), std::move(*made))) : std::nullopt;
  }
};

}  // namespace

std::unique_ptr<Strategy> tiny_values(const SearchSettings& /*settings*/) {
  return std::make_unique<TinyValues>();
}

}  // namespace crosscheck
