// Builds a drawn recipe at the size of its turn, so that shapes meet every order of magnitude.
#include "harness/check/search/strategy.hpp"
#include "harness/description/generate/recipes.hpp"

namespace crosscheck {
namespace {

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

}  // namespace

std::unique_ptr<Strategy> scaling(const SearchSettings& settings) {
  return std::make_unique<Scaling>(settings);
}

}  // namespace crosscheck
