// A string of letters that are wider than a byte is made and edited as UTF-8. Letters of 16 bits
// are UTF-16, and wider ones are code points.
#pragma once

#include <span>

#include "harness/core/choices/choices.hpp"

namespace crosscheck {

inline bool is_wide_letter(const Choice& choice) {
  return choice.kind == Choice::Kind::Letter && !choice.is_byte();
}

// A surrogate that has no partner is encoded as any other code would be.
std::string utf8_of(std::span<const Choice> letters);

// The values of letters like this one. A byte that starts no character stands for itself.
std::u32string wide_letters_of(std::string_view bytes, const Choice& like);

}  // namespace crosscheck
