// Brings a :bigint within its bounds, once it has a length that allows that.
#include "harness/description/constraints/plan.hpp"
#include "harness/description/constraints/structure.hpp"
#include "harness/description/input/numbers.hpp"

namespace crosscheck {
namespace {

// Takes the bound's digits, from the left, until one of its own is on the right side of it; or
// `all` of them.
void move_within(const Format& format, Input& input, const Expr& condition, std::size_t own,
                 const Cursor& cursor, bool all) {
  const std::vector<Expr>& sides = condition.args[0].args;
  const auto other = string_of(format, input, sides[1 - own], cursor);
  std::string bound(other.begin(), other.end());
  if (condition.args[1].value < 0) bound = next_decimal(std::move(bound), own == 0 ? -1 : 1);
  const Id letters = sides[own].variable + 1;
  const Rows rows = input.children(format.axis_of(letters), cursor[format.depth(condition.axis)]);
  if (rows.size() != bound.size()) return;
  const bool lower_digits = (own == 0) != bound.starts_with('-');
  const bool same_sign =
      !all && (input.columns[letters][rows.begin] == '-') == bound.starts_with('-');
  for (Row i = 0; i < rows.size(); ++i) {
    std::int64_t& digit = input.columns[letters][rows.begin + i];
    if (same_sign && condition.op == Op::AtMost &&
        (lower_digits ? digit < bound[i] : digit > bound[i]))
      return;
    digit = bound[i] & 0xff;
  }
}

}  // namespace

void plan_decimal_bound(const Spec& spec, const Rule& rule, VariablePlans& plan) {
  const Expr& condition = rule.condition;
  if (!is_decimal_comparison(condition) || condition.op == Op::Unequal) return;
  const std::vector<Expr>& sides = condition.args[0].args;
  const std::size_t own = sides[0].needs > sides[1].needs ? 0 : 1;
  if (sides[own].op != Op::Word || sides[own].axis != condition.axis) return;
  plan[sides[own].variable + 1].finishers.emplace_back([&spec, &condition,
                                                        own](const Construction& made) {
    for_each_row(spec.format(), made.input, condition.axis, [&](const Cursor& cursor) {
      Evaluator evaluator(spec.format(), made.input);
      const auto is_broken = [&](const Rule& other) {
        return is_decimal_comparison(other.condition) && other.condition.needs == condition.needs &&
               other.condition.axis == condition.axis && !evaluator.holds(other.condition, cursor);
      };
      if (evaluator.holds(condition, cursor)) return true;
      move_within(spec.format(), made.input, condition, own, cursor, false);
      if (std::ranges::any_of(spec.rules(), is_broken))
        move_within(spec.format(), made.input, condition, own, cursor, true);
      return true;
    });
  });
}

}  // namespace crosscheck
