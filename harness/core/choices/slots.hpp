// The places in a text where one phrase may take the place of another, and their kinds.
#pragma once

#include <array>

#include "harness/core/choices/pieces.hpp"

namespace crosscheck {

// A kind of place. All letters are alike to it, and so are all digits.
struct Slot {
  char bracket;  // As brackets_around gives it.
  char before;
  char after;

  // `brackets` are those around each place of the text.
  static Slot of(std::string_view text, std::string_view brackets, Piece place);
  static Slot of(std::string_view text, Piece place) {
    return of(text, brackets_around(text), place);
  }

  bool is_quoted() const { return is_in_quotes(bracket); }
  // With any byte after it, with any before it, and with both. None is the slot of a real place.
  std::array<Slot, 3> wider() const;
  std::uint32_t key() const {
    return (bracket & 0xff) << 16 | (before & 0xff) << 8 | (after & 0xff);
  }
};

// A group in brackets that starts there, or a word that does and the group just after it.
std::optional<Piece> compound_at(std::string_view text, std::size_t at);

// A gap, a token or a compound. It starts within that piece, or its token does.
Piece pick_place(std::string_view text, Piece within, Dice& dice);

// In that place it would make one word of two. Such words grow without end, and to no effect.
bool joins_words(std::string_view text, Piece place, std::string_view phrase);

}  // namespace crosscheck
