// Gives a fresh or a kept input one or more of the shapes that setters try.

#include "harness/check/search/strategy.hpp"
#include "harness/description/generate/mutators.hpp"

namespace crosscheck {
namespace {

class ShapingStrategy : public Strategy {
 public:
  explicit ShapingStrategy(const SearchSettings& settings) : settings_(settings) {}

 private:
  std::optional<Case> propose(const Turn& turn) override {
    Dice& dice = turn.dice;
    Generator& generator = turn.generator;
    // Beside starting a program, a few hundred values cost nothing.
    const std::int64_t most_rows = !settings_.runs_programs ? 16 : dice.chance(85) ? 600 : 4000;
    const Input* kept = dice.chance(30) ? turn.frontier.pick(dice) : nullptr;

    const std::optional<Case> fresh =
        kept != nullptr ? std::nullopt : generator.try_fresh(dice, turn.scale, 4);
    std::optional<Input> input = kept != nullptr ? generator.builder().repair(*kept)
                                 : fresh         ? std::optional(fresh->input())
                                                 : std::nullopt;
    if (input)
      input = with_mutators(
          {generator.builder(), dice, settings_.dictionary, std::move(*input), most_rows});
    if (!input) return std::nullopt;
    return Case(generator.problem(), std::move(*input));
  }

  const SearchSettings& settings_;
};

}  // namespace

std::unique_ptr<Strategy> shaping(const SearchSettings& settings) {
  return std::make_unique<ShapingStrategy>(settings);
}

}  // namespace crosscheck
