#include "harness/core/choices/tokens.hpp"

#include "harness/core/choices/numerals.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

constexpr std::string_view kMarks =
    " \t\n\r\"'\\/%&<>,;:.-+*=#$@_()[]{}?!|^~`0019azAZ\x01\x7f\x80\xff";
// By their length in UTF-8. The surrogates split those of three bytes.
constexpr std::array<Interval, 5> kCharacters{
    {{1, 0x7f}, {0x80, 0x7ff}, {0x800, 0xd7ff}, {0xe000, 0xffff}, {0x10000, 0x10ffff}}};
// Those that code most often treats apart.
constexpr std::u32string_view kNotable =
    U"\ufeff\ufffd\ufffe"              // The byte order mark, its reverse, and the replacement.
    U"\u0085\u00a0\u2028\u2029\u3000"  // Spaces and ends of lines.
    U"\u0301\u200d\u202e\ufe0f"        // They change their neighbours.
    U"\u00df\u00e9\u0130\u0131\u212a\ufb01"  // The other case has another length, or is ASCII.
    U"\u0660\uff11\U0001f600";               // Digits, and an emoji.
constexpr Interval kSurrogates{0xd800, 0xdfff};
constexpr Wide kFirstLowSurrogate = 0xdc00;
constexpr Interval kPastUnicode{0x110000, 0x1fffff};

char32_t draw_code(Interval range, Dice& dice) {
  const auto width = static_cast<std::uint64_t>(range.width());
  const Wide inward = dice.chance(50)   ? dice.below(width)
                      : dice.chance(60) ? 0
                                        : dice.skewed(width - 1);
  return static_cast<char32_t>(dice.chance(50) ? range.lo + inward : range.hi - inward);
}

std::string encoded(Interval range, Dice& dice) {
  std::string bytes;
  append_utf8(bytes, draw_code(range, dice));
  return bytes;
}

std::string overlong(Dice& dice) {
  const std::size_t further = 1 + dice.below(3);
  const char32_t code = draw_code({0, std::array{0x7f, 0x7ff, 0xffff}[further - 1]}, dice);
  std::string bytes(1, static_cast<char>(0xff80U >> further | code >> 6 * further));
  for (std::size_t left = further; left-- > 0;)
    bytes += static_cast<char>(0x80 | (code >> 6 * left & 0x3f));
  return bytes;
}

}  // namespace

char draw_mark(Dice& dice) { return dice.pick(kMarks); }

Wide near_end_of_type(std::uint64_t most_bits, Dice& dice) {
  const auto types = std::ranges::upper_bound(kTypeBits, most_bits) - kTypeBits.begin();
  const std::uint64_t bits = types == 0 ? most_bits : kTypeBits[dice.below(types)];
  const Wide distance = dice.skewed(((Wide{1} << bits) - 1) / 2);
  return (Wide{1} << bits) + (dice.chance(50) ? distance : -distance);
}

std::string draw_digits(Dice& dice) {
  const Wide beside = dice.chance(50) ? 0 : dice.between(-2, 1);
  const std::uint64_t kind = dice.below(8);
  if (kind < 2) return decimal_text(dice.skewed(kind == 0 ? 9 : 999));
  if (kind == 2) return decimal_text(dice.skewed(UINT64_MAX));
  const Wide round = kind == 3   ? power(10, dice.below(22))
                     : kind == 4 ? Wide{1} << dice.below(66)
                                 : Wide{1} << dice.pick(kTypeBits);
  return decimal_text(std::max<Wide>(0, round + beside));
}

std::string draw_character(Dice& dice) {
  return encoded(dice.chance(20) ? Interval::point(dice.pick(kNotable)) : dice.pick(kCharacters),
                 dice);
}

std::string draw_flawed_character(Dice& dice) {
  std::string bytes = encoded(kCharacters[1 + dice.below(kCharacters.size() - 1)], dice);
  switch (dice.below(7)) {
    case 0: return overlong(dice);
    case 1: return encoded(kSurrogates, dice);
    case 2: return encoded(kPastUnicode, dice);
    case 3: return bytes.substr(0, 1 + dice.below(bytes.size() - 1));
    case 4: return bytes.substr(1);
    case 5:
      bytes = encoded({kSurrogates.lo, kFirstLowSurrogate - 1}, dice);
      return bytes + encoded({kFirstLowSurrogate, kSurrogates.hi}, dice);
    default: dice.pick(bytes) ^= static_cast<char>(0x80 >> dice.below(4)); return bytes;
  }
}

std::string draw_token(Dice& dice) {
  const std::uint64_t kind = dice.below(20);
  if (kind < 10) return {draw_mark(dice)};
  if (kind < 14) return draw_digits(dice);
  if (kind < 16) return kind == 14 ? draw_character(dice) : draw_flawed_character(dice);
  std::string word(1 + dice.skewed(3), 'a');
  for (char& letter : word)
    letter = static_cast<char>((dice.chance(85) ? 'a' : 'A') + dice.skewed(25));
  return word;
}

}  // namespace crosscheck
