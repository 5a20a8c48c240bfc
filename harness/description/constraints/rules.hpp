// Constraints, resolved against a format, and whether an input keeps them.
#pragma once

#include <optional>
#include <vector>

#include "harness/description/input/input.hpp"

namespace crosscheck {

struct Rule {
  Expr condition;
  Snippet source;
  // Set when the rule says no more than that one variable lies in `range`.
  Id bounded = kNone;
  Interval range = {};

  // Whether it is a bound or a list of values, and so relates nothing.
  bool is_limit() const { return bounded != kNone || condition.op == Op::In; }
};

using Rules = std::vector<Rule>;

Rule make_rule(Expr condition, Snippet source);

Rule at_most(const Format& format, Expr low, Expr high, const Snippet& source);

struct Violation {
  const Rule* rule;
  Id axis;  // With `row`, where it is broken.
  Row row;
  const char* reason;  // For a structure. Otherwise null.
};

std::optional<Violation> find_violation(const Format& format, const Rules& rules,
                                        const Input& input);

// "r = 9, N = 4", with a structure's reason if it has one. It may be empty.
std::string what_breaks(const Format& format, const Input& input, const Violation& violation);

// "r = 9, N = 4 breaks the constraint 1 <= r, c <= N".
std::string describe(const Format& format, const Input& input, const Violation& violation);

}  // namespace crosscheck
