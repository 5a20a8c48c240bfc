// Guesses at the parts of a text or a run of bytes whose format is unknown.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "crosscheck/dice.hpp"

namespace crosscheck {

struct Piece {
  std::size_t at;
  std::size_t size;

  std::size_t end() const { return at + size; }
  std::string_view of(std::string_view bytes) const { return bytes.substr(at, size); }
};

// One way to cut bytes into pieces. An edit keeps to one, so that a piece is put where its like
// was.
class Cutter {
 public:
  // It suits these bytes, which must not be empty.
  Cutter(std::string_view sample, Dice& dice);
  // One that cuts at some separator of the sample.
  static Cutter of_statements(std::string_view sample, Dice& dice) {
    return {sample, dice, Kind::Statements};
  }

  // The bytes must not be empty, and the piece is not.
  Piece pick(std::string_view bytes) const;
  // Before or after a piece. These bytes may be empty.
  std::size_t pick_gap(std::string_view bytes) const;

 private:
  enum class Kind : std::uint8_t {
    Anywhere,
    Tokens,      // A word, a number, a character, or a few of those.
    Statements,  // With the separator that ends or starts it.
    Groups,      // From a bracket or a quote to its partner.
  };

  static Kind draw_kind(std::string_view sample, Dice& dice);
  Cutter(std::string_view sample, Dice& dice, Kind kind);

  Piece statement_around(std::string_view bytes, std::size_t at) const;

  Dice& dice_;
  Kind kind_;
  char separator_ = 0;
  bool starts_with_separator_ = false;
};

std::string repeated(std::string_view piece, std::size_t count);

// In brackets of some kind, most often round ones.
std::string bracketed(std::string_view text, Dice& dice);

// By a few of its bytes, so that a mixture gets both answers. It must not be empty.
bool looks_like_text(std::string_view bytes, Dice& dice);
// The same by all of them, for an answer that must last.
bool is_mostly_text(std::string_view bytes);

// From the bracket or quote at this place to its partner, if there are both.
std::optional<Piece> group_at(std::string_view bytes, std::size_t open);
// For each place, the end too: the innermost bracket or quote that is open before it, or else 0. An
// escaped byte has its backslash.
std::string brackets_around(std::string_view bytes);
// Whether a place lies in quotes, by what that gives for it.
inline bool is_in_quotes(char around) { return around == '"' || around == '\'' || around == '\\'; }
// Each bracket and quote in it has its partner there. "<" and ">" count as neither.
bool is_balanced(std::string_view bytes);

// From some bracket or quote to its partner, or else a token. The bytes must not be empty.
Piece pick_group(std::string_view bytes, Dice& dice);

// The letters and digits around this place, or else its one character.
Piece token_around(std::string_view bytes, std::size_t at);

}  // namespace crosscheck
