// Builds to a rule such as a[i] + 2 <= a[i + 1].
#include "crosscheck/dice.hpp"
#include "harness/description/constraints/plan.hpp"

namespace crosscheck {
namespace {

// A sum of values, each on a row at a fixed distance from the rule's own, and a constant.
struct Linear {
  struct Term {
    Id variable;
    Wide row;
    int sign;
  };
  std::vector<Term> terms = {};
  Wide constant = 0;

  bool add(const Expr& expr, int sign) {
    if (expr.is(Arithmetic::Add) || expr.is(Arithmetic::Subtract))
      return add(expr.args[0], sign) && add(expr.args[1], expr.is(Arithmetic::Add) ? sign : -sign);
    if (expr.op == Op::Constant) constant += sign * expr.value;
    if (expr.op == Op::Variable || expr.op == Op::Position)
      terms.push_back({expr.variable, 0, sign});
    if (expr.op != Op::At)
      return expr.op == Op::Constant || expr.op == Op::Variable || expr.op == Op::Position;
    Linear subscript;
    if (expr.args.size() > 1 || !subscript.add(expr.args[0], 1) || subscript.terms.size() != 1 ||
        subscript.terms[0].variable != kNone || subscript.terms[0].sign < 0)
      return false;
    terms.push_back({expr.variable, subscript.constant, sign});
    return true;
  }
};

// low + gap <= high, where high stands so many rows after low.
struct ChainStep {
  Id low;
  Id high;
  Wide rows;
  Wide gap;
  bool looks_ahead;
};

std::optional<ChainStep> step_in(const Expr& condition) {
  Linear sum;
  if (condition.op != Op::AtMost || !sum.add(condition.args[0], 1) ||
      !sum.add(condition.args[1], -1) || sum.terms.size() != 2 ||
      sum.terms[0].sign == sum.terms[1].sign)
    return std::nullopt;
  const Linear::Term& low = sum.terms[sum.terms[0].sign > 0 ? 0 : 1];
  const Linear::Term& high = sum.terms[sum.terms[0].sign > 0 ? 1 : 0];
  return low.variable == kNone || high.variable == kNone
             ? std::nullopt
             : std::optional(ChainStep{low.variable, high.variable, high.row - low.row,
                                       sum.constant, std::max(low.row, high.row) > 0});
}

class Chain : public Guard {
 public:
  Chain(const Construction& made, Id variable, Wide gap, bool rises)
      : made_(made),
        variable_(variable),
        gap_(gap),
        rises_(rises),
        spreads_(made.dice != nullptr && made.wishes[variable].empty() && made.dice->chance(85)) {}

  Interval hull(const Cursor& cursor, Interval range) override {
    const Format& format = made_.spec.format();
    const Variable& own = format.variables[variable_];
    const Rows rows =
        rows_under(format, made_.input, own.axis, own.cover, cursor[format.depth(own.cover)]);
    const Row row = cursor[format.depth(own.axis)];
    if (!rises_) range = -range;
    if (row > rows.begin)
      range.lo = std::max(range.lo,
                          Wide{rises_ ? 1 : -1} * made_.input.columns[variable_][row - 1] + gap_);
    // Narrowing may have left room for the next row already.
    const Interval whole =
        rises_ ? made_.spec.facts(variable_).range : -made_.spec.facts(variable_).range;
    range.hi = std::min(range.hi, (range.hi + gap_ == whole.hi ? whole.hi : range.hi) -
                                      gap_ * (rows.end - row - 1));
    // Left to chance, the first few rows would use up all the room.
    if (spreads_ && !range.empty())
      range.hi = std::min(range.hi, range.lo + 1 + 2 * range.width() / (rows.end - row));
    return rises_ ? range : -range;
  }

 private:
  Construction made_;
  Id variable_;
  Wide gap_;
  bool rises_;
  bool spreads_;
};

}  // namespace

void plan_chain(const Spec& spec, const Rule& rule, VariablePlans& plan) {
  const Expr& condition = rule.condition;
  const std::optional<ChainStep> step =
      condition.op == Op::Or && condition.args.size() == 2 && has_op(condition.args[0], Op::Exists)
          ? step_in(condition.args[1])
          : std::nullopt;
  // A rule on one variable comes twice: as each of its two rows sees it.
  if (!step || magnitude(step->rows) != 1 || (step->low == step->high && step->looks_ahead)) return;
  // With r[i] <= l[i + 1], a rule such as l <= r closes the loop.
  std::optional<Wide> gap = step->low == step->high ? std::optional(step->gap) : std::nullopt;
  for (const Rule& other : spec.relations()) {
    const std::optional<ChainStep> back = step_in(other.condition);
    if (back && back->rows == 0 && back->low == step->high && back->high == step->low)
      gap = step->gap + back->gap;
  }
  const Id variable = std::min(step->low, step->high);
  if (!gap || *gap < 0) return;
  plan[variable].in_order = true;
  plan[variable].guards.emplace_back(
      [variable, gap = *gap, rises = step->rows > 0](const Construction& made) {
        return std::make_unique<Chain>(made, variable, gap, rises);
      });
  const Expr& count = spec.format().axes[spec.format().axis_of(variable)].count;
  if (count.op == Op::Variable && *gap > 0)
    plan_ceiling(plan[count.variable], (spec.facts(variable).range.width() - 1) / *gap + 1);
}

}  // namespace crosscheck
