// permutation(p): each of the labels from the first one upwards, once.
#include "harness/description/input/edit.hpp"
#include "harness/description/structures/structures.hpp"

namespace crosscheck {
namespace {

std::optional<Flaw> check_permutation(const Group& group) {
  const Interval labels{group.rule.value, group.rule.value + group.rows.size() - 1};
  const auto outside = group.first_where("is out of range", [&](const Cursor& cursor, Row) {
    return !labels.has(group.number(group.rule.args[0], cursor));
  });
  return outside ? outside : kDistinct.check(group);
}

void plan_permutation(const Spec& spec, const Expr& rule, VariablePlans& plan) {
  kDistinct.plan(spec, rule, plan);
}

void imply_permutation(Implied& implied) {
  implied.require_label(implied.rule.args[0], implied.rows);
}

// Closes the gaps and keeps the order: what is left of 4 1 3 2 without its 3 becomes 3 1 2.
void repair_permutation(const Format& format, const Expr& rule, Input& draft) {
  Column& column = draft.columns[rule.args[0].variable];
  std::vector<Row> order = all_rows(draft, rule.over);
  for (Row group = 0; group < draft.rows(rule.axis); ++group) {
    const Rows rows = rows_under(format, draft, rule.over, rule.axis, group);
    std::stable_sort(order.begin() + rows.begin, order.begin() + rows.end,
                     [&](Row a, Row b) { return column[a] < column[b]; });
    for (Row i = 0; i < rows.size(); ++i)
      column[order[rows.begin + i]] = kInt64.clamp(rule.value + i);
  }
}

}  // namespace

const Structure kPermutation{"permutation",    Arguments::Labels, check_permutation,
                             plan_permutation, imply_permutation, repair_permutation};

}  // namespace crosscheck
