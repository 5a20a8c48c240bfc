#include "harness/description/generate/spread.hpp"

#include "harness/description/generate/cells.hpp"

namespace crosscheck {

Spread::Spread(const Construction& made, Id variable, ColumnShape chosen)
    : format_(made.spec.format()),
      choices_(made.spec.facts(variable).choices),
      shape_(chosen.shape),
      spot_{*made.dice, made.input, variable, chosen.parameter} {}

void Spread::locate(Row row) {
  const Input& input = spot_.input;
  const Id variable = spot_.variable;
  const Id axis = format_.axis_of(variable);
  if (row < list_.begin || row >= list_.end) {
    const Id cover = format_.variables[variable].cover;
    list_ = rows_under(format_, input, axis, cover,
                       cursor_at(format_, input, axis, row)[format_.depth(cover)]);
    spot_.table.clear();
  }
  spot_.index = row - list_.begin;
  spot_.count = list_.size();
  if (variable > 0 && format_.axis_of(variable - 1) == axis)
    spot_.previous = input.columns[variable - 1][row];
  if (shape_ != Shape::Maze && shape_ != Shape::Spiral) return;
  const Row line = axis == 0 ? 0 : input.parent(axis, row);
  const Id outer = format_.axes[axis].parent;
  const Rows lines = axis != 0 && outer != 0 ? input.children(outer, input.parent(outer, line))
                                             : Rows{line, line + 1};
  const Rows cells = axis == 0 ? list_ : input.children(axis, line);
  spot_.line = line - lines.begin;
  spot_.column = row - cells.begin;
  spot_.height = lines.size();
  spot_.width = cells.size();
}

// If the variable has choices, the shape picks a place among them.
std::int64_t Spread::draw(Interval range, Row row) {
  spot_.range = choices_.empty()
                    ? range
                    : Interval{std::lower_bound(choices_.begin(), choices_.end(), range.lo) -
                                   choices_.begin(),
                               std::upper_bound(choices_.begin(), choices_.end(), range.hi) -
                                   choices_.begin() - 1};
  if (spot_.range.empty()) return range.clamp(0);
  if (entry_.positional) locate(row);
  const std::int64_t value = spot_.range.clamp(spot_.last.emplace(entry_.value(spot_)));
  return choices_.empty() ? value : choices_[value];
}

bool wish_for_copies(const Construction& made, const Recipe& recipe, Id variable) {
  const Shape shape = recipe.shapes[variable].shape;
  const Column* from = shape == Shape::Sample ? &recipe.sample.columns[variable] : nullptr;
  for (Id other = 0; other < variable && (shape == Shape::Copy || shape == Shape::Mirror);
       ++other) {
    if (!is_size(made.spec, other) && made.input.columns[other].size() > 1)
      from = &made.input.columns[other];
  }
  if (from == nullptr || from->empty()) return false;
  const Interval range = made.spec.facts(variable).range;
  const Wide most =
      is_size(made.spec, variable) ? std::max<Wide>(range.lo, 0) + recipe.scale : kInfinity;
  Wishes& wishes = made.wishes[variable];
  wishes.resize(made.input.rows(made.spec.format().axis_of(variable)));
  for (std::size_t row = 0; row < wishes.size(); ++row) {
    const std::size_t at = row % from->size();
    wishes[row] = range.clamp(
        std::min<Wide>(most, (*from)[shape == Shape::Mirror ? from->size() - 1 - at : at]));
  }
  return true;
}

}  // namespace crosscheck
