#include "harness/core/choices/pieces.hpp"

#include <algorithm>
#include <array>

#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

constexpr std::string_view kOpeners = "([{<\"'";
constexpr std::string_view kClosers = ")]}>\"'";

constexpr int kTriesForASeparator = 16;

// 0 for a byte that opens nothing.
char closer_of(char opener) {
  static constexpr auto kByOpener = [] {
    std::array<char, 256> closers{};
    for (std::size_t i = 0; i < kOpeners.size(); ++i) closers[kOpeners[i] & 0xff] = kClosers[i];
    return closers;
  }();
  return kByOpener[opener & 0xff];
}

bool belongs_in_text(char c) { return (c >= ' ' && c <= '~') || is_space(c); }
bool continues_character(char c) { return (c & 0xc0) == 0x80; }

}  // namespace

std::string repeated(std::string_view piece, std::size_t count) {
  std::string all;
  for (; count > 0; --count) all += piece;
  return all;
}

std::string bracketed(std::string_view text, Dice& dice) {
  const std::size_t kind = dice.chance(40) ? 0 : dice.below(kOpeners.size());
  return kOpeners[kind] + std::string(text) + kClosers[kind];
}

bool looks_like_text(std::string_view bytes, Dice& dice) {
  for (int left = 3; left > 0; --left) {
    if (!belongs_in_text(dice.pick(bytes))) return false;
  }
  return true;
}

bool is_mostly_text(std::string_view bytes) {
  return 4 * std::ranges::count_if(bytes, belongs_in_text) >= 3 * std::ssize(bytes);
}

Piece token_around(std::string_view bytes, std::size_t at) {
  std::size_t end = at + 1;
  if (is_name_part(bytes[at])) {
    while (at > 0 && is_name_part(bytes[at - 1])) --at;
    while (end < bytes.size() && is_name_part(bytes[end])) ++end;
  } else if ((bytes[at] & 0x80) != 0) {
    while (at > 0 && end - at < 4 && continues_character(bytes[at]) && (bytes[at - 1] & 0x80) != 0)
      --at;
    while (end < bytes.size() && end - at < 4 && continues_character(bytes[end])) ++end;
  }
  return {at, end - at};
}

std::optional<Piece> group_at(std::string_view bytes, std::size_t open) {
  const char closer = closer_of(bytes[open]);
  for (std::size_t end = open + 1, depth = 1; closer != 0 && end < bytes.size(); ++end) {
    depth += bytes[end] == closer ? -1 : bytes[end] == bytes[open] ? 1 : 0;
    if (depth == 0) return Piece{open, end + 1 - open};
  }
  return std::nullopt;
}

// "<" is left out, as it most often stands alone.
std::string brackets_around(std::string_view bytes) {
  std::string around(bytes.size() + 1, '\0');
  std::string open(1, '\0');
  bool is_escaped = false;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    const char byte = bytes[at];
    const char closer = closer_of(open.back());
    if (is_escaped || byte == '\\')
      is_escaped = !is_escaped;
    else if (closer != 0 && byte == closer)
      open.pop_back();
    else if (closer_of(byte) != 0 && byte != '<' && (closer == 0 || closer != open.back()))
      open += byte;
    around[at + 1] = is_escaped ? '\\' : open.back();
  }
  return around;
}

bool is_balanced(std::string_view bytes) {
  const std::string around = brackets_around(bytes);
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    if (!is_in_quotes(around[at]) && bytes[at] != closer_of(around[at]) &&
        std::string_view(")]}").find(bytes[at]) != bytes.npos)
      return false;
  }
  return around.back() == 0;
}

Piece pick_group(std::string_view bytes, Dice& dice) {
  const std::size_t at = dice.below(bytes.size());
  std::size_t open = bytes.find_first_of(kOpeners, at);
  if (open == bytes.npos) open = bytes.find_first_of(kOpeners);
  const std::optional<Piece> group = open == bytes.npos ? std::nullopt : group_at(bytes, open);
  return group ? *group : token_around(bytes, at);
}

Cutter::Kind Cutter::draw_kind(std::string_view sample, Dice& dice) {
  using enum Kind;
  static constexpr std::array kForText{Anywhere, Tokens, Tokens, Statements, Statements, Groups};
  static constexpr std::array kForBytes{Anywhere, Anywhere, Anywhere, Anywhere, Statements, Tokens};
  const Kind kind = dice.pick(looks_like_text(sample, dice) ? kForText : kForBytes);
  return kind == Groups && sample.find_first_of(kOpeners) == sample.npos ? Anywhere : kind;
}

Cutter::Cutter(std::string_view sample, Dice& dice)
    : Cutter(sample, dice, draw_kind(sample, dice)) {}

Cutter::Cutter(std::string_view sample, Dice& dice, Kind kind) : dice_(dice), kind_(kind) {
  if (kind != Kind::Statements) return;
  separator_ = dice.pick(sample);
  for (int tries = 0; tries < kTriesForASeparator && is_name_part(separator_); ++tries)
    separator_ = dice.pick(sample);
  starts_with_separator_ = dice.chance(30);
}

Piece Cutter::statement_around(std::string_view bytes, std::size_t at) const {
  const std::size_t after = starts_with_separator_ ? 0 : 1;
  const std::size_t before = at < after ? bytes.npos : bytes.rfind(separator_, at - after);
  const std::size_t start = before == bytes.npos ? 0 : before + after;
  const std::size_t next = bytes.find(separator_, at + 1 - after);
  return {start, (next == bytes.npos ? bytes.size() : next + after) - start};
}

Piece Cutter::pick(std::string_view bytes) const {
  if (kind_ == Kind::Groups) return pick_group(bytes, dice_);
  const std::size_t at = dice_.below(bytes.size());
  if (kind_ == Kind::Anywhere) return {at, 1 + dice_.skewed(bytes.size() - at - 1)};
  const auto around = [&](std::size_t place) {
    return kind_ == Kind::Tokens ? token_around(bytes, place) : statement_around(bytes, place);
  };
  Piece piece = around(at);
  while (piece.end() < bytes.size() && dice_.chance(kind_ == Kind::Tokens ? 45 : 20))
    piece.size = around(piece.end()).end() - piece.at;
  return piece;
}

std::size_t Cutter::pick_gap(std::string_view bytes) const {
  if (bytes.empty() || dice_.chance(20)) return bytes.size();
  const Piece piece = pick(bytes);
  return dice_.chance(50) ? piece.at : piece.end();
}

}  // namespace crosscheck
