#include "harness/core/choices/slots.hpp"

#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

constexpr char kPastAscii = '\x80';
constexpr char kAnyByte = '\x81';
constexpr char kNoByte = '\x82';

char class_of(char byte) {
  if (byte >= '0' && byte <= '9') return '0';
  return is_name_part(byte) ? 'a' : (byte & 0x80) != 0 ? kPastAscii : byte;
}

}  // namespace

Slot Slot::of(std::string_view text, std::string_view brackets, Piece place) {
  return {brackets[place.at], place.at == 0 ? kNoByte : class_of(text[place.at - 1]),
          place.end() == text.size() ? kNoByte : class_of(text[place.end()])};
}

std::array<Slot, 3> Slot::wider() const {
  const char quote = is_quoted() ? bracket : kAnyByte;
  return {{{quote, before, kAnyByte}, {quote, kAnyByte, after}, {quote, kAnyByte, kAnyByte}}};
}

std::optional<Piece> compound_at(std::string_view text, std::size_t at) {
  const Piece token = token_around(text, at);
  const std::size_t open = is_name_part(text[at]) ? token.end() : at;
  const std::optional<Piece> group = open < text.size() ? group_at(text, open) : std::nullopt;
  if (!group || token.at != at) return std::nullopt;
  return Piece{at, group->end() - at};
}

Piece pick_place(std::string_view text, Piece within, Dice& dice) {
  const std::size_t at = within.at + dice.below(within.size + 1);
  if (at == text.size()) return {at, 0};
  const Piece token = token_around(text, at);
  if (dice.chance(50)) return {token.at, 0};
  return dice.chance(50) ? compound_at(text, token.at).value_or(token) : token;
}

bool joins_words(std::string_view text, Piece place, std::string_view phrase) {
  const bool follows_word = place.at > 0 && is_name_part(text[place.at - 1]);
  const bool leads_word = place.end() < text.size() && is_name_part(text[place.end()]);
  if (phrase.empty()) return follows_word && leads_word;
  return (follows_word && is_name_part(phrase.front())) ||
         (leads_word && is_name_part(phrase.back()));
}

}  // namespace crosscheck
