// What texts are commonly made of, in any format.
#pragma once

#include <array>
#include <string>

#include "crosscheck/dice.hpp"
#include "harness/core/support/interval.hpp"

namespace crosscheck {

// Of the integers with a sign and without, and of those that a double holds exactly.
constexpr std::array<std::uint64_t, 9> kTypeBits{7, 8, 15, 16, 31, 32, 53, 63, 64};

// White space, punctuation, or a letter at the end of its class.
char draw_mark(Dice& dice);

// At some order of distance from where a type of up to so many bits ends, on either side.
Wide near_end_of_type(std::uint64_t most_bits, Dice& dice);

// In decimal. It is small, or at a boundary of some type, or past them all.
std::string draw_digits(Dice& dice);

// One character of UTF-8, often at an end of the range that has its length, or one that has a
// special meaning.
std::string draw_character(Dice& dice);
// Overlong, a surrogate or a pair of them, past U+10FFFF, cut short, or with a wrong byte.
std::string draw_flawed_character(Dice& dice);

// One of the above, or a few letters.
std::string draw_token(Dice& dice);

}  // namespace crosscheck
