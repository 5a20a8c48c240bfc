// What texts are commonly made of, in any format.
#pragma once

#include <string>

#include "crosscheck/dice.hpp"

namespace crosscheck {

// White space, punctuation, or a letter at the end of its class.
char draw_mark(Dice& dice);

// In decimal. It is small, or at a boundary of some type, or past them all.
std::string draw_digits(Dice& dice);

// One character of UTF-8, often at an end of the range that has its length.
std::string draw_character(Dice& dice);
// Overlong, a surrogate, past U+10FFFF, cut short, or with a wrong byte.
std::string draw_flawed_character(Dice& dice);

// One of the above, or a few letters.
std::string draw_token(Dice& dice);

}  // namespace crosscheck
