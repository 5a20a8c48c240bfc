// What passes between crosscheck and the driver of a method-style solution.
//
// The driver reads what input/call.hpp describes. It writes the byte 0x1e before the call, and
// then two lines in the same notation: the value returned, which is empty if the method returns
// nothing; and the list of the arguments after the call, which may be empty if they cannot be the
// answer. Output that does not start with that byte, as from a driver of the user's own, is the
// answer as it stands.
//
// CROSSCHECK_CALL in its environment is "class N" if it is to make an object from the first N lines
// and call it, and then the value is the list of results, after a null for the constructor. It is
// "in place" if the arguments are wanted whatever the method returns.
#pragma once

#include "harness/description/input/notation.hpp"
#include "harness/description/problem/manifest.hpp"
#include "harness/programs/run/observation.hpp"

namespace crosscheck {

// Moves a driver's two lines to `returned`, and puts the answer's text in their place.
void read_returned(const Method& method, Observation& seen);

// Nothing if a driver's line is not one value.
std::optional<Item> item_of(std::string_view value);

// A value as a program would print it: a list is a line, and a list of lists is a line each.
std::string text_of(std::string_view value);

// For each token of that text, whether it is part of a string. Any other word counts as a number.
constexpr char kOfString = 's';
constexpr char kOfNumber = 'n';
std::string token_kinds(std::string_view value, const std::string& separators);

// All that its text hides: [["a b"],[]] has the shape [[". ."],[]].
std::string shape_of(std::string_view value);

}  // namespace crosscheck
