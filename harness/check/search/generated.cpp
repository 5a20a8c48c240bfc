// Runs the user's generator program, with a new seed or with the choices of an earlier run edited.
#include "harness/check/search/strategy.hpp"
#include "harness/core/choices/mutating.hpp"

namespace crosscheck {
namespace {

constexpr unsigned kEditedPercent = 65;
constexpr unsigned kFollowedPercent = 50;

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
