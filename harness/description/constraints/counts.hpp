// Keeps the rows of an input and the values that count them in step.
#pragma once

#include "harness/description/input/input.hpp"

namespace crosscheck {

// Sets where the rows of `axis` end under each parent row, from its count. False if a count is
// negative or undefined, or there would be more than `most` rows.
bool lay_out(const Format& format, Input& input, Id axis, std::size_t most = kMaxRows);

// Lays out every axis from the columns. False if their lengths do not match the counts.
bool arrange(const Format& format, Input& input);

// Whether every count matches the rows that it counts.
bool counts_match(const Format& format, const Input& input);

// Where the axis's count is n, n + 1 or n - 1, sets n to match the rows that there are.
void recount(const Format& format, Input& input, Id axis);

}  // namespace crosscheck
