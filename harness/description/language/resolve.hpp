// Gives names their meaning: turns written expressions into Exprs over a format.
#pragma once

#include <vector>

#include "harness/description/input/format.hpp"
#include "harness/description/language/syntax.hpp"

namespace crosscheck {

// The size of a loop or array that stands on `axis`.
Expr resolve_count(const Format& format, const Snippet& source, const Syntax& syntax, Id axis);

// The conditions that a constraint spells out: one for each link of a chain, each member of a
// list, and each branch that declares a name.
std::vector<Expr> resolve_constraint(const Format& format, const Snippet& source);

// A rule on each innermost row of a variable, such as each string of characters.
Expr row_rule(const Format& format, const Structure& structure, Id variable);

// A number that describes a whole input.
Expr resolve_measure(const Format& format, const Snippet& source);

}  // namespace crosscheck
