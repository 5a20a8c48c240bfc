#include "harness/description/constraints/structure.hpp"

namespace crosscheck {

std::span<const std::int64_t> string_of(const Format& format, const Input& input, const Expr& expr,
                                        const Cursor& cursor) {
  if (expr.op == Op::Text) return expr.values;
  return letters_at(format, input, expr.variable, cursor[format.depth(expr.axis)]);
}

int compare_strings(const Format& format, const Input& input, const Expr& a, const Cursor& at_a,
                    const Expr& b, const Cursor& at_b) {
  const auto left = string_of(format, input, a, at_a);
  const auto right = string_of(format, input, b, at_b);
  const auto order =
      std::lexicographical_compare_three_way(left.begin(), left.end(), right.begin(), right.end());
  return std::is_lt(order) ? -1 : std::is_gt(order) ? 1 : 0;
}

int Group::compare(const Cursor& a, const Cursor& b) const {
  for (const Expr& arg : rule.args) {
    const Wide order = is_string(arg.op) ? compare_strings(format, input, arg, a, arg, b)
                                         : number(arg, a) - number(arg, b);
    if (order != 0) return order < 0 ? -1 : 1;
  }
  return 0;
}

Expr Implied::width(std::vector<Expr> variables) const {
  return {.op = Op::Width,
          .axis = rule.axis,
          .over = rule.over,
          .needs = kNone,
          .args = std::move(variables)};
}

void Implied::require_label(const Expr& label, const Expr& count) {
  require(Op::AtMost, constant(rule.value), label);
  if (is_uniform(count))
    require(Op::AtMost, label, of(Arithmetic::Add, count, constant(rule.value - 1)));
}

}  // namespace crosscheck
