// The strategies that make a case from nothing.
#include "harness/check/search/strategy.hpp"
#include "harness/core/choices/mutating.hpp"
#include "harness/description/generate/cells.hpp"
#include "harness/description/generate/recipes.hpp"

namespace crosscheck {
namespace {

constexpr unsigned kShapedPercent = 55;

// Builds an input from the description, and may pass it through the problem's own generators.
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

// Some variables get more room, as a corner may lie a few dozen steps in.
constexpr unsigned kWiderPercent = 40;
// Neighbours with the same limits mostly play the same part, and get the same room.
constexpr unsigned kAlikePercent = 85;

// Keeps all the values of an input small together, where they collide and corners are near.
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

// Gives one count or length a value at or beside a power of two, where blocks, words and buffers
// end.
class BoundaryLengths : public Strategy {
  // Its turns climb through 7, 8, 9, 15, 16, 17 and so on up to 513, and then start again.
  std::optional<Case> propose(const Turn& turn) override {
    const std::uint64_t rung = turn.number / kBoundaryEvery % 21;
    const Wide length = (Wide{8} << rung / 3) + rung % 3 - 1;
    Builder& builder = turn.checkable.builder();
    const std::optional<Case> base = turn.checkable.try_fresh(turn.dice, turn.scale, 4);
    const auto cell = !base ? std::nullopt : pick_cell(turn.dice, base->input(), [&](Id variable) {
      return is_size(builder.spec(), variable) && builder.spec().facts(variable).range.has(length);
    });
    auto made = cell ? with_value(builder, base->input(), *cell, length, turn.dice) : std::nullopt;
    return made ? std::optional(Case(turn.checkable.problem(), std::move(*made))) : std::nullopt;
  }
};

// Builds a drawn recipe at the size of its turn, so that shapes meet every order of magnitude.
class Scaling : public Strategy {
 public:
  explicit Scaling(const SearchSettings& settings) : dictionary_(settings.dictionary) {}

 private:
  std::optional<Case> propose(const Turn& turn) override {
    static constexpr std::array kBases{Shape::Random,      Shape::Random, Shape::Maximum,
                                       Shape::NearMaximum, Shape::Equal,  Shape::Minimum,
                                       Shape::FewValues};
    static constexpr std::array kLone{Shape::Random, Shape::Maximum, Shape::Middle, Shape::Small};
    Dice& dice = turn.dice;
    Builder& builder = turn.generator.builder();
    const Shape base = dice.pick(kBases);
    recipe_ = plain_recipe(builder, base, dice.pick(kLone));
    recipe_.seed = dice.next();
    for (std::uint64_t left = dice.below(4); left > 0; --left)
      recipe_ = varied(builder, std::move(recipe_), dice, dictionary_);
    recipe_.checkable = &turn.generator != &turn.whole;

    recipe_.scale = scale_for(builder.spec(), 3 * Wide{turn.scale});
    std::optional<Input> made = follow(builder, recipe_);
    if (!made) return std::nullopt;
    return Case(turn.generator.problem(), std::move(*made));
  }

  const Recipe* recipe() const override { return &recipe_; }

  const Dictionary& dictionary_;
  Recipe recipe_;
};

constexpr unsigned kEditedPercent = 65;
constexpr unsigned kFollowedPercent = 50;

// Runs the user's generator program, with a new seed or with the choices of an earlier run edited.
class Generated : public Strategy {
 public:
  explicit Generated(const SearchSettings& settings) : settings_(settings) {}

  std::optional<Case> propose(const Turn& turn) override {
    return next_generated(settings_.generated, turn.dice, parent_);
  }

 private:
  const SearchSettings& settings_;
  Choices parent_;
};

}  // namespace

std::unique_ptr<Strategy> fresh_draws(const SearchSettings& /*settings*/) {
  return std::make_unique<FreshDraws>();
}

std::unique_ptr<Strategy> tiny_values(const SearchSettings& /*settings*/) {
  return std::make_unique<TinyValues>();
}

std::unique_ptr<Strategy> boundary_lengths(const SearchSettings& /*settings*/) {
  return std::make_unique<BoundaryLengths>();
}

std::unique_ptr<Strategy> scaling(const SearchSettings& settings) {
  return std::make_unique<Scaling>(settings);
}

std::optional<Case> next_generated(const Generate& generate, Dice& dice, Choices& parent) {
  Choices given = !parent.empty() && dice.chance(kEditedPercent) ? parent : Choices();
  if (!given.empty()) mutate(given, dice, {parent, {}, 0});
  // Any language's int can hold the seed.
  std::optional<Case> made = generate(1 + dice.below(INT32_MAX), given);
  if (made && (given.empty() || dice.chance(kFollowedPercent))) parent = made->choices;
  return made;
}

std::unique_ptr<Strategy> generated(const SearchSettings& settings) {
  return std::make_unique<Generated>(settings);
}

}  // namespace crosscheck
