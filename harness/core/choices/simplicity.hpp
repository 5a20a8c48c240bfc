// The order that shrinking goes down.
//
// Of two cases, the simpler has fewer numbers. If they have as many, the first that differs
// decides. Integers go 0, 1, -1, 2, -2. Letters go from a to z, A to Z and 0 to 9, then through the
// space and the other marks, and then through the rest by their codes.
#pragma once

#include <compare>

#include "harness/core/choices/choices.hpp"

namespace crosscheck {

// 0 for its simplest value.
Wide rank_of(const Choice& choice);

// The code of the letter that has this rank.
Wide letter_ranked(Wide rank);

std::size_t count_values(const Choices& choices);

std::strong_ordering compare_choices(const Choices& a, const Choices& b);

}  // namespace crosscheck
