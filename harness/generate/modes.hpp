// How one variable's values are spread in one case. Drawing this once a case, and not once a value,
// is what makes extremes and ties occur together.
#pragma once

#include "crosscheck/dice.hpp"
#include "harness/constraints/spec.hpp"

namespace crosscheck {

enum class Mode : std::uint8_t {
  Small,  // Near zero, or near the bound that is nearest to zero.
  Uniform,
  Skewed,
  Low,
  High,
  NearHigh,
  Extremes,
  PowerOfTwo,
  Equal,
  Narrow,
  Runs,
  Rising,
  Falling,
  Echo,   // Equal or close to a value drawn earlier.
  Mixed,  // Another mode for every value.
};

Mode draw_mode(Dice& dice);

inline Wide uniform(Dice& dice, Interval range) {
  return dice.between(kInt64.clamp(range.lo), kInt64.clamp(range.hi));
}

// What wish(range) gives, kept to the range. If there are choices, it wishes for a place among
// them.
std::int64_t granted(const Column& choices, Interval range, const auto& wish) {
  if (choices.empty()) return range.clamp(wish(range));
  const Interval places{
      std::lower_bound(choices.begin(), choices.end(), range.lo) - choices.begin(),
      std::upper_bound(choices.begin(), choices.end(), range.hi) - choices.begin() - 1};
  return places.empty() ? range.clamp(0) : choices[places.clamp(wish(places))];
}

class Spread {
 public:
  // `scale` is what counts as small. Unless the mode is `firm`, it may give way to Uniform.
  Spread(Dice& dice, const VariableFacts& facts, const Input& input, Id variable, Mode mode,
         std::int64_t scale, bool firm);

  // A value in the range, and among the facts's choices if it has any.
  std::int64_t draw(Interval range, Row row);

  bool scattered() const {
    return mode_ == Mode::Uniform || mode_ == Mode::Skewed || mode_ == Mode::Mixed;
  }

 private:
  Wide wish(Mode mode, Interval range, Row row);
  Wide anchor(Interval range);
  Wide echo(Interval range);
  Wide signed_like(Wide size, Interval range);

  Dice& dice_;
  const Column& choices_;
  const Input& input_;
  Id variable_;
  Mode mode_;
  std::int64_t span_;  // The width of Small and Narrow, and the mean length of a run.
  std::optional<Wide> anchor_;
  std::optional<Wide> last_;
};

}  // namespace crosscheck
