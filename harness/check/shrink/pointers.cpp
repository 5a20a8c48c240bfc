// Removes rows that other rows point at.
#include "harness/check/shrink/passes.hpp"
#include "harness/description/constraints/counts.hpp"
#include "harness/description/input/edit.hpp"

namespace crosscheck {
namespace {

constexpr int kMostSteps = 64;

// As a parent does, being bounded by its own position or by the count of its own list.
bool points_at_rows(const Spec& spec, Id variable) {
  const Id axis = spec.format().axis_of(variable);
  const Id count = shifted_variable(spec.format().axes[axis].count);
  return count != kNone && !spec.facts(variable).counts &&
         std::ranges::any_of(spec.relations(), [&](const Rule& rule) {
           bool found = false;
           for_each_node(rule.condition, [&](const Expr& node) {
             found |=
                 node.op == Op::AtMost && shifted_variable(node.args[0]) == variable &&
                 (shifted_variable(node.args[1]) == count || has_op(node.args[1], Op::Position));
           });
           return found;
         });
}

bool splice(Shrinker& shrinker, Id variable, Row group, Interval gone, Wide first_label) {
  const Format& format = shrinker.format();
  const Id axis = format.axis_of(variable);
  Input draft = shrinker.best();
  const Rows rows = draft.children(axis, group);
  const Column& old = shrinker.best().columns[variable];
  const auto row_of = [&](Wide label) {
    return rows.begin + static_cast<Row>(label - first_label);
  };
  for (Row row = rows.begin; row < rows.end; ++row) {
    Wide target = old[row];
    for (int steps = 0; gone.has(target) && steps < kMostSteps; ++steps)
      target = old[row_of(target)];
    draft.columns[variable][row] =
        kInt64.clamp(target > gone.hi ? target - gone.width() : std::min(target, gone.lo - 1));
  }
  std::vector<Row> kept = all_rows(draft, axis);
  kept.erase(kept.begin() + row_of(gone.lo), kept.begin() + row_of(gone.hi) + 1);
  select_rows(format, draft, axis, kept);
  recount(format, draft, axis);
  return shrinker.consider(std::move(draft));
}

}  // namespace

void splice_rows(Shrinker& shrinker) {
  const Format& format = shrinker.format();
  for (Id variable = 0; variable < format.variables.size(); ++variable) {
    const Id axis = format.axis_of(variable);
    if (!points_at_rows(shrinker.spec(), variable)) continue;
    for (Row group = 0; group < shrinker.best().rows(format.axes[axis].parent); ++group) {
      const auto size = [&]() -> Wide {
        return group < shrinker.best().rows(format.axes[axis].parent)
                   ? shrinker.best().children(axis, group).size()
                   : 0;
      };
      // The first row is called 0 or 1, or one more if the root has no row.
      for_each_stretch(shrinker, size, [&](Wide first, Wide count) {
        return std::ranges::any_of(std::array{2, 1, 0}, [&](int label) {
          return splice(shrinker, variable, group, {first + label, first + label + count - 1},
                        label);
        });
      });
    }
  }
}

}  // namespace crosscheck
