#include "harness/core/choices/filling.hpp"

#include <cmath>

#include "harness/core/choices/tokens.hpp"
#include "harness/core/choices/wide_letters.hpp"
#include "harness/core/support/hash.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kLatest = 4;
constexpr std::uint64_t kLeastSweptWidth = 1 << 12;
// The multiples of each have evenly spread fractions, and so have those of any two together.
constexpr std::array kSweepSteps{0.6180339887498949, 0.41421356237309515, 0.3027756377319946,
                                 0.7320508075688772, 0.1925824035672520,  0.6457513110645907};
constexpr double kShareAtEachEnd = 0.4;

std::uint64_t width_of(const Choice& choice) { return choice.most - choice.least; }

Wide uniform_value(const Choice& choice, Dice& dice) {
  if (choice.kind == Choice::Kind::Letter && dice.chance(50)) return dice.between(' ', '~');
  return Wide{choice.least} +
         (width_of(choice) == UINT64_MAX ? dice.next() : dice.below(width_of(choice) + 1));
}

}  // namespace

Style draw_style(Dice& dice) {
  using enum Style::Lengths;
  using enum Style::Texts;
  static constexpr std::array kLengths{Any, Short, Short, Short, Boundary, Boundary};
  static constexpr std::array<std::uint8_t, 8> kRuns{0, 0, 0, 0, 0, 50, 90, 100};
  static constexpr std::array<std::uint8_t, 4> kEchoes{0, 0, 20, 70};
  static constexpr std::array<std::uint8_t, 6> kBoundaries{0, 15, 50, 50, 100, 100};
  static constexpr std::array<std::uint8_t, 4> kSmall{0, 0, 50, 100};
  static constexpr std::array<std::uint8_t, 6> kFew{2, 2, 2, 3, 3, 6};
  static constexpr std::array kTexts{Tokens, Tokens, Tokens, Utf8, FlawedUtf8};
  Style style{Style::Kind::Shaped, dice.pick(kLengths),    dice.pick(kRuns),
              dice.pick(kEchoes),  dice.pick(kBoundaries), dice.pick(kSmall)};
  if (dice.chance(25)) style.few = dice.pick(kFew);
  if (dice.chance(35)) style.texts = dice.pick(kTexts);
  // A pattern in a few values needs some room, and runs would leave it none.
  if (style.few > 0 && dice.chance(70)) {
    style.runs = style.echoes = 0;
    if (dice.chance(50)) style.lengths = Any;
    style.overlaps = dice.chance(40);
  }
  return style;
}

Wide boundary_value(const Choice& choice, Dice& dice) {
  if (choice.kind == Choice::Kind::Letter && (!is_wide_letter(choice) || dice.chance(50)))
    return choice.least == 0 && dice.chance(10) ? 0 : draw_mark(dice) & 0xff;
  const Interval range = choice.range();
  // Of gen::inRange we know only the width. Its values may start at 1, or lie evenly around 0.
  const Wide middle = range.lo + range.width() / 2;
  const Wide zero = range.lo < 0 || dice.chance(75) ? 0 : middle;
  const auto bits =
      static_cast<std::uint64_t>(std::bit_width(static_cast<std::uint64_t>(range.hi - zero)));
  const Wide sign = range.lo < zero && dice.chance(40) ? -1 : 1;
  const Wide beside = dice.chance(45) ? 0 : dice.chance(60) ? -1 : dice.chance(80) ? 1 : -2;
  switch (dice.below(11)) {
    case 0: return dice.chance(75) ? range.lo : range.lo + 1;
    case 1:
    case 2: return dice.chance(75) ? range.hi : range.hi - 1;
    case 3: return zero + beside;
    case 4: return zero + sign * power(10, dice.below(bits * 3 / 10 + 1)) + beside;
    case 7: return zero + sign * near_end_of_type(bits, dice);
    case 8: return range.lo + dice.skewed(width_of(choice));
    case 9: return range.hi - dice.skewed(width_of(choice));
    default: return zero + sign * (Wide{1} << dice.below(bits + 1)) + beside;
  }
}

Wide boundary_length(Wide most, Dice& dice) {
  const auto bits = static_cast<std::uint64_t>(std::bit_width(static_cast<std::uint64_t>(most)));
  const Wide near = dice.chance(15) || bits == 0 ? most : Wide{1} << dice.below(bits);
  return std::clamp<Wide>(near + dice.between(-1, 1), 0, most);
}

bool Filler::copy_earlier(Choice& choice) {
  if (dice_.chance(style_.runs)) {
    for (std::size_t back = 1; back <= std::min(count_, kLatest); ++back) {
      const Choice& last = earlier_[(count_ - back) % kLatest];
      if (!last.is_like(choice) || last.depth != choice.depth) continue;
      choice.bits = last.bits;
      return true;
    }
  }
  if (count_ == 0 || !choice.has_known_range() || !dice_.chance(style_.echoes)) return false;
  const Choice& any = earlier_[dice_.below(std::min(count_, earlier_.size()))];
  if (!any.has_known_range() || !choice.range().has(any.value())) return false;
  choice.set(any.value() + (dice_.chance(65) ? 0 : dice_.chance(50) ? 1 : -1));
  return true;
}

// The generator may use this number as a length, or to pick among alternatives. A length is the
// number's remainder by size + 1. So we choose a length, and add a random multiple of size + 1,
// which leaves that length as it is and still makes the pick random.
void Filler::fill_raw(Choice& choice, Dice& dice) const {
  const std::uint64_t size = choice.kind == Choice::Kind::Length ? choice.most : size_;
  // Lists inside a long one stay short.
  const bool crowded =
      count_ > 2 * size_ || (style_.lengths == Style::Lengths::Longest && count_ > 64);
  Wide length = dice.skewed(std::min<std::uint64_t>(size, 7));
  if (!crowded && style_.lengths == Style::Lengths::Any) length = dice.below(size + 1);
  if (!crowded && style_.lengths == Style::Lengths::Boundary) length = boundary_length(size, dice);
  if (!crowded && style_.lengths == Style::Lengths::Longest && dice.chance(count_ == 0 ? 85 : 60))
    length = size - dice.below(std::min<std::uint64_t>(size, 3) + 1);
  const bool alone = choice.kind == Choice::Kind::Length || dice.chance(style_.small / 2);
  choice.bits = length + (alone ? 0 : (size + 1) * (dice.next() >> std::bit_width(size + 1)));
}

bool Filler::fill_swept(Choice& choice) {
  if (style_.sweep == 0 || choice.kind != Choice::Kind::Number ||
      width_of(choice) < kLeastSweptWidth)
    return false;
  const double step = swept_ < kSweepSteps.size()
                          ? kSweepSteps[swept_++]
                          : std::ldexp(static_cast<double>(dice_.next()), -64);
  const double place = std::fmod(style_.sweep * step, 1) / kShareAtEachEnd;
  if (place >= 2) return false;
  const auto distance =
      static_cast<Wide>(std::pow(static_cast<double>(width_of(choice)), std::fmod(place, 1)));
  choice.set(place < 1 ? choice.range().lo + distance : choice.range().hi - distance);
  return true;
}

void Filler::fill_shaped(Choice& choice, Dice& dice) const {
  if (dice.chance(style_.boundaries)) {
    choice.set(boundary_value(choice, dice));
  } else if (dice.chance(style_.small)) {
    const Wide step = dice.skewed(dice.chance(60) ? std::min<std::uint64_t>(width_of(choice), 15)
                                                  : width_of(choice));
    choice.set(choice.simplest() + (choice.least < 0 && dice.chance(35) ? -step : step));
  } else {
    choice.set(uniform_value(choice, dice));
  }
}

// The same dice give the same value, so nothing has to be remembered for each range.
Dice Filler::dice_for(std::uint64_t one_of_few) const {
  return Dice::from_bits(mix(key_, one_of_few));
}

std::uint64_t Filler::pick_of_few() {
  if (!style_.overlaps) return dice_.below(style_.few);
  if (picked_ > 0 && dice_.chance(10)) copied_ = dice_.below(picked_);
  const std::uint64_t which = picked_ <= style_.few || dice_.chance(8)
                                  ? dice_.below(style_.few)
                                  : picks_[copied_++ % picks_.size()];
  return picks_[picked_++ % picks_.size()] = static_cast<std::uint8_t>(which);
}

void Filler::fill_from_few(Choice& choice) {
  const std::uint64_t which = pick_of_few();
  Dice own = dice_for(which);
  if (!choice.has_known_range()) return fill_raw(choice, own);
  if (key_ % 3 == 0) return choice.set(choice.simplest() + which);
  fill_shaped(choice, own);
}

bool Filler::takes_tokens(const Choice& choice) const {
  return style_.texts != Style::Texts::Bytes && (choice.is_byte() || is_wide_letter(choice));
}

std::u32string Filler::draw_letters(const Choice& like) {
  Dice own = dice_for(style_.few > 0 ? pick_of_few() : dice_.next());
  const std::string token = style_.texts == Style::Texts::Tokens ? draw_token(own)
                            : style_.texts == Style::Texts::FlawedUtf8 && own.chance(25)
                                ? draw_flawed_character(own)
                                : draw_character(own);
  if (!like.is_byte()) return wide_letters_of(token, like);
  std::u32string letters;
  for (const char byte : token) letters += static_cast<char32_t>(byte & 0xff);
  return letters;
}

// A last token that does not fit most often gives way to plain letters, as it would be a flaw.
void Filler::fill_from_token(Choice& choice) {
  if (token_.empty()) {
    token_ = draw_letters(choice);
    const bool is_cut = letters_left_ > 0 && token_.size() > letters_left_;
    if (is_cut && dice_.chance(80)) token_.assign(letters_left_, U'a');
    std::ranges::reverse(token_);
  }
  letters_left_ -= letters_left_ > 0 ? 1 : 0;
  if (choice.is_byte())
    choice.bits = choice.bits_of_byte(static_cast<char>(token_.back()));
  else
    choice.set(token_.back());
  token_.pop_back();
}

void Filler::fill(Choice& choice) {
  if (style_.kind == Style::Kind::Simplest) return choice.set(choice.simplest());
  if (style_.kind == Style::Kind::Uniform) return choice.set(uniform_value(choice, dice_));
  // A raw number may pick an element, or be a length, which few values would suit less well.
  const bool is_of_few = style_.few > 0 && (choice.has_known_range() ||
                                            (choice.kind == Choice::Kind::Raw && key_ % 2 == 0));
  if (takes_tokens(choice)) {
    fill_from_token(choice);
  } else if (fill_swept(choice) || copy_earlier(choice)) {
  } else if (is_of_few) {
    fill_from_few(choice);
  } else if (choice.has_known_range()) {
    fill_shaped(choice, dice_);
  } else {
    fill_raw(choice, dice_);
  }
  if (!choice.has_known_range()) {
    token_.clear();
    letters_left_ =
        choice.kind == Choice::Kind::Length ? choice.value() : choice.bits % (size_ + 1);
  }
  if (count_ >= kLatest && (count_ < earlier_.size() || dice_.below(count_) < kLatest))
    earlier_[kLatest + count_ % kLatest] = earlier_[count_ % kLatest];
  earlier_[count_++ % kLatest] = choice;
}

void Filler::fill(Choice& choice, Interval usual) {
  const bool is_wide = is_wide_letter(choice);
  if (style_.kind == Style::Kind::Simplest || usual == choice.range() ||
      (is_wide && style_.kind == Style::Kind::Shaped) ||
      (choice.kind == Choice::Kind::Letter && choice.most == UINT8_MAX && takes_tokens(choice)))
    return fill(choice);
  if (usual.single()) return choice.set(usual.lo);
  // A part that leaves out 0 is filled as the distance from its start.
  const Wide start = usual.has(0) ? 0 : usual.lo;
  Choice narrow = choice;
  narrow.least = static_cast<std::int64_t>(usual.lo - start);
  narrow.most = static_cast<std::uint64_t>(usual.hi - start);
  if (is_wide || (start != 0 && choice.kind == Choice::Kind::Letter))
    narrow.kind = Choice::Kind::Number;
  fill(narrow);
  choice.set(start + narrow.value());
}

}  // namespace crosscheck
