// Rules that nobody writes down.
#pragma once

#include "harness/description/constraints/rules.hpp"

namespace crosscheck {

// What any input of the format keeps: counts are not negative, words are not empty, and no row
// looks like the line that ends its loop.
Rules rules_of_format(const Format& format);

// The comparisons that follow from the structures among `rules`: a tree has n - 1 edges, and
// distinct values need room.
Rules bounds_of_structures(const Format& format, const Rules& rules);

// Whether some input that keeps all rules could still print as text that reads back differently.
bool can_misread(const Format& format);

}  // namespace crosscheck
