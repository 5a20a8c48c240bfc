// Gives i and j their meaning: every position at which all the subscripts exist.
#pragma once

#include "harness/description/language/arithmetic.hpp"

namespace crosscheck {

// The variable at these subscripts, one for each of its dimensions.
Expr subscripted(const Format& format, Id variable, std::vector<Expr> subscripts,
                 const SourcePlace& place);

// Conditions without i or j, each of which says the same as this one does for all their values. A
// subscript that names no place leaves nothing to keep.
std::vector<Expr> for_every_position(const Format& format, const Expr& condition,
                                     const SourcePlace& place);

// For an element with i or j. If they name a row, this is its value on each row, with 0 where a
// subscript names no place. Otherwise it is an Op::Pairs, which counts where a condition holds.
Expr at_each_position(const Format& format, const Expr& element, const SourcePlace& place);

}  // namespace crosscheck
