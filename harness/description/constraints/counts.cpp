#include "harness/description/constraints/counts.hpp"

#include "harness/description/constraints/evaluate.hpp"

namespace crosscheck {

bool lay_out(const Format& format, Input& input, Id axis, std::size_t most) {
  std::vector<Row>& starts = input.starts[axis];
  starts.reserve(input.rows(format.axes[axis].parent) + 1);
  starts.assign(1, 0);
  Evaluator evaluator(format, input);
  return for_each_row(format, input, format.axes[axis].parent, [&](const Cursor& cursor) {
    const Wide count = evaluator.value(format.axes[axis].count, cursor).value_or(-1);
    if (count < 0 || count + starts.back() > static_cast<Wide>(most)) return false;
    starts.push_back(starts.back() + static_cast<Row>(count));
    return true;
  });
}

bool arrange(const Format& format, Input& input) {
  // Axes and variables are both numbered in reading order, and a count reads only earlier
  // variables.
  Id next_axis = 1;
  for (Id variable = 0; variable <= format.variables.size(); ++variable) {
    for (; next_axis < format.axes.size() && format.axes[next_axis].count.needs <= variable;
         ++next_axis) {
      if (!lay_out(format, input, next_axis)) return false;
    }
    if (variable < format.variables.size() &&
        input.columns[variable].size() != input.rows(format.axis_of(variable)))
      return false;
  }
  return true;
}

bool counts_match(const Format& format, const Input& input) {
  Evaluator evaluator(format, input);
  for (Id axis = 1; axis < format.axes.size(); ++axis) {
    const Id parent = format.axes[axis].parent;
    const auto matches = [&](const Cursor& cursor) {
      return evaluator.value(format.axes[axis].count, cursor) ==
             Wide{input.children(axis, cursor[format.depth(parent)]).size()};
    };
    if (!for_each_row(format, input, parent, matches)) return false;
  }
  return true;
}

void recount(const Format& format, Input& input, Id axis) {
  const Expr& count = format.axes[axis].count;
  const Id variable = shifted_variable(count);
  if (variable == kNone) return;
  const Id parent = format.axes[axis].parent;
  Evaluator evaluator(format, input);
  for_each_row(format, input, parent, [&](const Cursor& cursor) {
    std::int64_t& value = input.columns[variable][cursor[format.depth(count.axis)]];
    value = kInt64.clamp(value - evaluator.value(count, cursor).value_or(0) +
                         input.children(axis, cursor[format.depth(parent)]).size());
    return true;
  });
}

}  // namespace crosscheck
