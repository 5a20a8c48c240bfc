#include "harness/generate/modes.hpp"

namespace crosscheck {
namespace {

constexpr std::array<std::pair<Mode, unsigned>, 15> kPercent{{{Mode::Small, 24},
                                                              {Mode::Uniform, 18},
                                                              {Mode::Skewed, 10},
                                                              {Mode::Low, 3},
                                                              {Mode::High, 6},
                                                              {Mode::NearHigh, 3},
                                                              {Mode::Extremes, 5},
                                                              {Mode::PowerOfTwo, 4},
                                                              {Mode::Equal, 4},
                                                              {Mode::Narrow, 5},
                                                              {Mode::Runs, 3},
                                                              {Mode::Rising, 2},
                                                              {Mode::Falling, 2},
                                                              {Mode::Echo, 4},
                                                              {Mode::Mixed, 7}}};

// A variable with this few values is more often a kind than an amount, and kinds should mix.
constexpr Wide kFewValues = 12;

}  // namespace

Mode draw_mode(Dice& dice) {
  auto left = static_cast<unsigned>(dice.below(100));
  for (const auto& [mode, percent] : kPercent) {
    if (left < percent) return mode;
    left -= percent;
  }
  return Mode::Mixed;
}

Spread::Spread(Dice& dice, const VariableFacts& facts, const Input& input, Id variable, Mode mode,
               std::int64_t scale, bool firm)
    : dice_(dice),
      choices_(facts.choices),
      input_(input),
      variable_(variable),
      mode_(mode),
      span_(1 + static_cast<std::int64_t>(dice.skewed(
                    mode == Mode::Narrow ? 3 : 2 * std::min<std::int64_t>(scale, 1000) + 4))) {
  const Wide values = choices_.empty() ? facts.range.width() : static_cast<Wide>(choices_.size());
  if (!firm && values <= kFewValues && dice.chance(45)) mode_ = Mode::Uniform;
}

std::int64_t Spread::draw(Interval range, Row row) {
  return granted(choices_, range,
                 [&](Interval among) { return *(last_ = wish(mode_, among, row)); });
}

Wide Spread::anchor(Interval range) {
  static constexpr std::array kSources{Mode::Uniform, Mode::Uniform, Mode::Skewed,
                                       Mode::PowerOfTwo};
  if (!anchor_) anchor_ = range.clamp(wish(dice_.pick(kSources), range, 0));
  return *anchor_;
}

Wide Spread::signed_like(Wide size, Interval range) {
  return range.lo < 0 && (range.hi <= 0 || dice_.chance(50)) ? -size : size;
}

Wide Spread::echo(Interval range) {
  const Column& earlier = input_.columns[dice_.below(variable_ + 1)];
  const bool own = &earlier == &input_.columns[variable_] || earlier.empty();
  if (own && (!last_ || dice_.chance(30))) return uniform(dice_, range);
  const Wide value =
      (own ? *last_ : dice_.pick(earlier)) + (dice_.chance(50) ? 0 : dice_.between(-2, 2));
  if (range.has(-value) && dice_.chance(15)) return -value;
  return range.has(value) ? value : uniform(dice_, range);
}

Wide Spread::wish(Mode mode, Interval range, Row row) {
  const Wide origin = range.clamp(0);
  const auto farthest = static_cast<std::uint64_t>(std::max(range.hi - origin, origin - range.lo));
  const auto along = [&] {
    return range.width() * row / std::max<Wide>(1, input_.columns[variable_].size());
  };
  switch (mode) {
    case Mode::Small: return uniform(dice_, range & Interval{origin - span_, origin + span_});
    case Mode::Uniform: return uniform(dice_, range);
    case Mode::Skewed: return origin + signed_like(dice_.skewed(farthest), range);
    case Mode::Low: return range.lo;
    case Mode::High: return range.hi;
    case Mode::NearHigh: return uniform(dice_, range & Interval{range.hi - span_, range.hi});
    case Mode::Extremes:
      return dice_.chance(15)   ? origin + dice_.between(-1, 1)
             : dice_.chance(50) ? range.lo
                                : range.hi;
    case Mode::PowerOfTwo: {
      const int bits = std::bit_width(static_cast<std::uint64_t>(absolute(range).hi));
      return signed_like(Wide{1} << dice_.below(std::max(bits, 1)), range) + dice_.between(-1, 1);
    }
    case Mode::Equal: return anchor(range);
    case Mode::Narrow: return std::min(anchor(range), range.hi - span_) + dice_.between(0, span_);
    case Mode::Runs: return last_ && dice_.below(span_ + 1) != 0 ? *last_ : uniform(dice_, range);
    case Mode::Rising: return span_ % 2 == 0 ? range.lo + along() : origin + row;
    case Mode::Falling: return range.hi - (span_ % 2 == 0 ? along() : Wide{row});
    case Mode::Echo: return echo(range);
    case Mode::Mixed: break;
  }
  return wish(static_cast<Mode>(dice_.below(static_cast<unsigned>(Mode::Mixed))), range, row);
}

}  // namespace crosscheck
