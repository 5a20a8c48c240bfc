// An expression over an input's variables. Everything is an integer: a condition is 0 or 1, a
// character is its code, and a real is scaled by a power of ten.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "harness/format/interval.hpp"

namespace crosscheck {

// The index of a variable, an axis or a rule.
using Id = std::size_t;
constexpr Id kNone = static_cast<Id>(-1);

enum class Op {
  Constant,
  Variable,
  Word,   // The whole string whose length is `variable`.
  Text,   // A literal string, in `values`.
  Order,  // -1, 0 or 1 for two strings.
  Add,
  Subtract,
  Multiply,
  Divide,
  Modulo,
  Power,
  Min,
  Max,
  Abs,
  // Over the rows of `over` under one row of `axis`. args: the element, then the number of rows.
  Sum,
  Least,
  Greatest,
  Width,  // How many values the variables in `args` can take there. Only implied rules use it.
  AtMost,
  Equal,
  Unequal,
  In,  // `values` is the sorted set.
  And,
  Or,
  // Structures, also over the rows of `over`. `value` is the first vertex or the first element.
  Distinct,
  Sorted,
  Increasing,
  Permutation,
  Tree,
  Connected,
  Simple,
  Acyclic,
};

constexpr bool is_aggregate(Op op) { return op >= Op::Sum && op <= Op::Greatest; }
constexpr bool is_condition(Op op) { return op >= Op::AtMost; }
constexpr bool is_structure(Op op) { return op >= Op::Distinct; }
constexpr bool is_graph(Op op) { return op >= Op::Tree; }

struct Expr {
  Op op = Op::Constant;
  Wide value = 0;
  Id variable = kNone;
  Id axis = 0;  // It has one value for each row of this axis.
  Id over = kNone;
  Id needs = 0;  // It reads only variables before this one.
  int decimals = 0;
  std::vector<Expr> args = {};
  std::vector<std::int64_t> values = {};

  bool operator==(const Expr&) const = default;
};

inline Expr constant(Wide value) { return {.value = value}; }

template <class Visit>
void for_each_node(const Expr& expr, Visit&& visit) {
  visit(expr);
  for (const Expr& arg : expr.args) for_each_node(arg, visit);
}

inline bool mentions(const Expr& expr, Id variable) {
  bool found = false;
  for_each_node(expr, [&](const Expr& node) { found |= node.variable == variable; });
  return found;
}

// The variable of `x`, `x + 1` or `x - 1`, or kNone for anything else.
inline Id shifted_variable(const Expr& expr) {
  if (expr.op == Op::Variable) return expr.variable;
  const bool shift =
      (expr.op == Op::Add || expr.op == Op::Subtract) && expr.args[1].op == Op::Constant;
  return shift ? shifted_variable(expr.args[0]) : kNone;
}

// The two ends of a graph structure's edges.
inline Id edge_from(const Expr& graph) { return graph.args[graph.args.size() - 2].variable; }
inline Id edge_to(const Expr& graph) { return graph.args.back().variable; }

}  // namespace crosscheck
