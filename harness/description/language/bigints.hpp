// Integers of any length. One is held as its decimal text, and compared as that.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "harness/description/constraints/rules.hpp"
#include "harness/description/language/syntax.hpp"

namespace crosscheck {

// The digits of a constant integer, however large. Nothing for anything else.
std::optional<std::string> decimal_of(const Syntax& syntax);

// The rules, with those that follow for each :bigint from them and from `context`.
Rules with_bigint_rules(const Format& format, Rules rules, Rules context);

// The names whose tightest constant bound passes 64 bits.
std::set<std::string> names_beyond_64_bits(const std::vector<Snippet>& constraints);

}  // namespace crosscheck
