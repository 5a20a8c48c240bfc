#include "harness/description/constraints/rules.hpp"

#include <fmt/format.h>

#include "harness/core/support/text.hpp"
#include "harness/description/constraints/structure.hpp"
#include "harness/description/input/print.hpp"

namespace crosscheck {
namespace {

// Such as "a[3] = 5".
std::string place_involved(const Format& format, const Input& input, const Expr& at,
                           const Cursor& cursor) {
  Evaluator evaluator(format, input);
  const std::optional<Row> row = evaluator.place(at, cursor);
  if (!row) return "";
  std::string text = format.label(at.variable);
  for (const Expr& subscript : at.args)
    text += fmt::format("[{}]", evaluator.value(subscript, cursor).value_or(0));
  return text + " = " + show_value(format.variables[at.variable], input.columns[at.variable][*row]);
}

std::string values_involved(const Format& format, const Input& input, const Expr& expr,
                            const Cursor& cursor, Id axis) {
  std::vector<std::string> shown;
  const auto visit = [&](const auto& self, const Expr& node) -> void {
    std::string text;
    const Row row = cursor[format.depth(node.axis)];
    if (!format.encloses(node.axis, axis)) return;
    if (node.op == Op::Word || node.op == Op::Big) {
      text = fmt::format("{} = {}", format.variables[node.variable].name,
                         quote(string_at(format, input, node.variable, row)));
    } else if (node.op == Op::Variable) {
      text = fmt::format(
          "{} = {}", format.label(node.variable),
          show_value(format.variables[node.variable], input.columns[node.variable][row]));
    } else if (node.op == Op::Position) {
      text = fmt::format("position {}", Evaluator(format, input).value(node, cursor).value_or(0));
    } else if (node.op == Op::At) {
      text = place_involved(format, input, node, cursor);
    } else if (node.op == Op::Pairs || node.op == Op::CountDistinct ||
               node.op == Op::CommonDivisor) {
      const Wide value = Evaluator(format, input).value(node, cursor).value_or(0);
      text =
          fmt::format(fmt::runtime(node.op == Op::Pairs           ? "{} such {}"
                                   : node.op == Op::CountDistinct ? "{} distinct"
                                                                  : "a gcd of {}"),
                      node.op == Op::Pairs && value == node.value ? fmt::format("{} or more", value)
                                                                  : fmt::to_string(value),
                      value == 1 && value != node.value ? "pair" : "pairs");
    } else if (is_aggregate(node.op)) {
      const Wide total = Evaluator(format, input).value(node, cursor).value_or(kInfinity);
      const char* name = node.op == Op::Least      ? "minimum"
                         : node.op == Op::Greatest ? "maximum"
                                                   : "total";
      if (kInt64.has(total))
        text = fmt::format("a {} of {}", name, show_number(kInt64.clamp(total), node.decimals));
    } else {
      for (const Expr& arg : node.args) self(self, arg);
    }
    if (!text.empty() && !std::ranges::contains(shown, text)) shown.push_back(text);
  };
  visit(visit, expr);
  return join(shown, ", ");
}

}  // namespace

Rule make_rule(Expr condition, Snippet source) {
  Rule rule{std::move(condition), std::move(source)};
  const Expr& expr = rule.condition;
  if (expr.op != Op::AtMost && expr.op != Op::Equal) return rule;
  for (const int side : {0, 1}) {
    const Expr& limit = expr.args[1 - side];
    if (expr.args[side].op != Op::Variable || expr.args[side].axis != expr.axis ||
        limit.op != Op::Constant)
      continue;
    rule.bounded = expr.args[side].variable;
    if (side == 0 || expr.op == Op::Equal) rule.range.hi = limit.value;
    if (side == 1 || expr.op == Op::Equal) rule.range.lo = limit.value;
  }
  return rule;
}

Rule at_most(const Format& format, Expr low, Expr high, const Snippet& source) {
  return make_rule(format.apply(Op::AtMost, {std::move(low), std::move(high)}), source);
}

std::optional<Violation> find_violation(const Format& format, const Rules& rules,
                                        const Input& input) {
  Evaluator evaluator(format, input);
  std::optional<Violation> found;
  for (const Rule& rule : rules) {
    const Expr& condition = rule.condition;
    if (rule.bounded != kNone) {
      const Column& column = input.columns[rule.bounded];
      const auto outside = std::find_if(column.begin(), column.end(),
                                        [&](std::int64_t value) { return !rule.range.has(value); });
      if (outside == column.end()) continue;
      return Violation{&rule, condition.axis, static_cast<Row>(outside - column.begin()), nullptr};
    }
    const bool kept = for_each_row(format, input, condition.axis, [&](const Cursor& cursor) {
      const Row row = cursor[format.depth(condition.axis)];
      if (condition.op != Op::Structure) {
        if (!evaluator.holds(condition, cursor)) found = {&rule, condition.axis, row, nullptr};
      } else if (const auto flaw = find_flaw(evaluator, condition, cursor)) {
        found = {&rule, flaw->row ? condition.over : condition.axis, flaw->row.value_or(row),
                 flaw->reason};
      }
      return !found;
    });
    if (!kept) break;
  }
  return found;
}

std::string what_breaks(const Format& format, const Input& input, const Violation& violation) {
  const Cursor cursor = cursor_at(format, input, violation.axis, violation.row);
  const Expr& condition = violation.rule->condition;
  std::string values = values_involved(format, input, condition, cursor, violation.axis);
  if (violation.reason == nullptr) return values;
  return (violation.axis == condition.over ? values + " " : "") + violation.reason;
}

std::string describe(const Format& format, const Input& input, const Violation& violation) {
  const std::string subject = what_breaks(format, input, violation);
  return fmt::format("{}{} breaks the constraint {}", subject.empty() ? "the input" : subject,
                     violation.reason == nullptr ? "" : ", which", violation.rule->source.text);
}

}  // namespace crosscheck
