// An expression over an input's variables. Everything is an integer: a condition is 0 or 1, a
// character is its code, and a real is scaled by a power of ten.
#pragma once

#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "harness/core/support/interval.hpp"

namespace crosscheck {

// The index of a variable, an axis or a rule.
using Id = std::size_t;
constexpr Id kNone = static_cast<Id>(-1);

// No switch on an Op has a default, so a new one does not compile until every stage handles it.
enum class Op {
  Constant,
  Variable,
  Word,   // The whole string whose length is `variable`.
  Text,   // A literal string, in `values`.
  Order,  // -1, 0 or 1 for two strings. If `value` is 1, they are integers in decimal.
  Arithmetic,
  Big,       // The value of the :bigint whose length is `variable`.
  Position,  // Of the row of `axis`, from 1, among those under one row of the axis `value`.
  Index,     // i or j, as `value` is 0 or 1. Only Pairs gives one a value.
  At,        // `variable` at the subscripts in `args`, or 0 if there is no such place.
  Exists,    // Whether there is.
  // Over the rows of `over` under one row of `axis`. args: the element, then the number of rows.
  Sum,
  Least,
  Greatest,
  // Over all the values of `args` under one row of `axis`.
  CountDistinct,
  CommonDivisor,
  // How many (i, j) keep args[0], up to `value`. Then come the numbers of positions of i and j, and
  // perhaps two keys, of i alone and j alone, that are equal for each such pair.
  Pairs,
  Width,  // How many values the variables in `args` can take there. Only implied rules use it.
  Span,   // Likewise: some value that args[0] can take there.
  AtMost,
  Equal,
  Unequal,
  In,  // `values` is the sorted set.
  And,
  Or,
  Structure,  // Also over the rows of `over`. `value` is the first vertex or the first element.
};

// What an Op::Arithmetic computes. No switch on these has a default either.
enum class Arithmetic {
  Add,
  Subtract,
  Multiply,
  Divide,
  Modulo,
  Power,
  Min,
  Max,
  Abs,
  Gcd,
  IsPrime
};

enum class ResultType { Number, String, Aggregate, Condition };

constexpr ResultType result_of(Op op) {
  switch (op) {
    case Op::Constant:
    case Op::Variable:
    case Op::Order:
    case Op::Arithmetic:
    case Op::Big:
    case Op::Position:
    case Op::Index:
    case Op::At:
    case Op::Exists:
    case Op::CountDistinct:
    case Op::CommonDivisor:
    case Op::Pairs:
    case Op::Span:
    case Op::Width: return ResultType::Number;
    case Op::Word:
    case Op::Text: return ResultType::String;
    case Op::Sum:
    case Op::Least:
    case Op::Greatest: return ResultType::Aggregate;
    case Op::AtMost:
    case Op::Equal:
    case Op::Unequal:
    case Op::In:
    case Op::And:
    case Op::Or:
    case Op::Structure: return ResultType::Condition;
  }
  std::unreachable();
}

constexpr bool is_string(Op op) { return result_of(op) == ResultType::String; }
constexpr bool is_aggregate(Op op) { return result_of(op) == ResultType::Aggregate; }
constexpr bool is_condition(Op op) { return result_of(op) == ResultType::Condition; }

class Automaton;
struct Structure;

struct Expr {
  Op op = Op::Constant;
  Arithmetic arithmetic = Arithmetic::Add;
  const Structure* structure = nullptr;
  Wide value = 0;
  Id variable = kNone;
  Id axis = 0;  // It has one value for each row of this axis.
  Id over = kNone;
  Id needs = 0;  // It reads only variables before this one.
  int decimals = 0;
  std::vector<Expr> args = {};
  std::vector<std::int64_t> values = {};
  std::shared_ptr<const Automaton> pattern = {};

  bool is(Arithmetic wanted) const { return op == Op::Arithmetic && arithmetic == wanted; }
  bool operator==(const Expr&) const = default;
};

inline Expr constant(Wide value) { return {.value = value}; }

template <class Visit>
void for_each_node(const Expr& expr, Visit&& visit) {
  visit(expr);
  for (const Expr& arg : expr.args) for_each_node(arg, visit);
}

inline bool has_op(const Expr& expr, Op op) {
  bool found = false;
  for_each_node(expr, [&](const Expr& node) { found |= node.op == op; });
  return found;
}

inline bool has_free_index(const Expr& expr) {
  return expr.op == Op::Index ||
         (expr.op != Op::Pairs && std::ranges::any_of(expr.args, has_free_index));
}

// Whether it is the same for every input.
inline bool is_fixed(const Expr& expr) {
  return expr.needs == 0 && expr.axis == 0 && !has_op(expr, Op::Index) && !has_op(expr, Op::Exists);
}

inline bool mentions(const Expr& expr, Id variable) {
  bool found = false;
  for_each_node(expr, [&](const Expr& node) { found |= node.variable == variable; });
  return found;
}

// The variable of `x`, `x + 1` or `x - 1`, or kNone for anything else.
inline Id shifted_variable(const Expr& expr) {
  if (expr.op == Op::Variable) return expr.variable;
  const bool shift = (expr.is(Arithmetic::Add) || expr.is(Arithmetic::Subtract)) &&
                     expr.args[1].op == Op::Constant;
  return shift ? shifted_variable(expr.args[0]) : kNone;
}

}  // namespace crosscheck
