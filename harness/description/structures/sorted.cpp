// sorted(x, ...): no tuple is below the one before it. increasing(x, ...): nor equal to it.
#include "harness/description/input/edit.hpp"
#include "harness/description/structures/structures.hpp"

namespace crosscheck {
namespace {

template <bool kMayRepeat>
std::optional<Flaw> check_order(const Group& group) {
  Cursor previous{};
  return group.first_where("is out of order", [&](const Cursor& cursor, Row row) {
    const bool falls =
        row != group.rows.begin && group.compare(previous, cursor) >= (kMayRepeat ? 1 : 0);
    previous = cursor;
    return falls;
  });
}

// Whole rows move, which keeps the rules between their values, unless that would undo another
// order.
void put_in_order(const Construction& made, const Expr& rule) {
  const Format& format = made.spec.format();
  Input& input = made.input;
  const auto before = [&](Row a, Row b) {
    for (const Expr& arg : rule.args) {
      if (arg.axis != rule.over) continue;
      const Column& column = input.columns[arg.variable];
      if (arg.op == Op::Variable && column[a] != column[b]) return column[a] < column[b];
      if (arg.op == Op::Variable) continue;
      Cursor at_a;
      Cursor at_b;
      at_a.fill(a);
      at_b.fill(b);
      if (const int order = compare_strings(format, input, arg, at_a, arg, at_b)) return order < 0;
    }
    return false;
  };
  std::vector<Row> rows = all_rows(input, rule.over);
  for (Row group = 0; group < input.rows(rule.axis); ++group) {
    const Rows span = rows_under(format, input, rule.over, rule.axis, group);
    std::stable_sort(rows.begin() + span.begin, rows.begin() + span.end, before);
  }
  const bool first = !std::ranges::contains(made.reordered, rule.over);
  made.reordered.push_back(rule.over);
  const bool words = std::any_of(rule.args.begin(), rule.args.end(),
                                 [](const Expr& arg) { return arg.op == Op::Word; });
  const bool tied = made.spec.facts(rule.needs - 1).varies == rule.over;
  if (std::is_sorted(rows.begin(), rows.end())) return;
  if (format.axes[rule.over].parent == rule.axis && (words || (first && tied)))
    return select_rows(format, input, rule.over, rows);
  for (const Expr& arg : rule.args) {
    if (arg.op != Op::Variable || arg.axis != rule.over) continue;
    const Column old = input.columns[arg.variable];
    for (Row row = 0; row < rows.size(); ++row) input.columns[arg.variable][row] = old[rows[row]];
  }
}

void plan_sorted(const Spec& spec, const Expr& rule, VariablePlans& plan) {
  if (std::ranges::contains(rule.args, kNone, &Expr::variable)) return;
  VariablePlan& last = plan[rule.needs - 1];
  last.finishers.emplace_back([&](const Construction& made) { put_in_order(made, rule); });
  if (rule.args.size() > 1 || rule.args[0].op != Op::Variable) return;
  last.prefix_tests.emplace_back([&](const Input& input, const Cursor& cursor) {
    const Format& format = spec.format();
    const Row row = cursor[format.depth(rule.over)];
    const Column& column = input.columns[rule.args[0].variable];
    return row == rows_under(format, input, rule.over, rule.axis, cursor[format.depth(rule.axis)])
                      .begin ||
           column[row - 1] <= column[row];
  });
}

void plan_increasing(const Spec& spec, const Expr& rule, VariablePlans& plan) {
  plan_sorted(spec, rule, plan);
  kDistinct.plan(spec, rule, plan);
}

void imply_increasing(Implied& implied) { kDistinct.imply(implied); }

}  // namespace

const Structure kSorted{"sorted", Arguments::Tuple, check_order<true>, plan_sorted};
const Structure kIncreasing{"increasing", Arguments::Tuple, check_order<false>, plan_increasing,
                            imply_increasing};

}  // namespace crosscheck
