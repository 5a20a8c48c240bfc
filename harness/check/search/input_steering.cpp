#include "harness/check/search/input_steering.hpp"

namespace crosscheck {
namespace {

constexpr std::int64_t kMostRows = 4000;

std::vector<Cell> cells_holding(const Spec& spec, const Input& input, Wide value,
                                bool sizes = false) {
  std::vector<Cell> cells;
  for (Id variable = 0; variable < input.columns.size(); ++variable) {
    if (!sizes && is_size(spec, variable)) continue;
    for (Row row = 0; row < input.columns[variable].size(); ++row) {
      if (input.columns[variable][row] == value) cells.push_back({variable, row});
    }
  }
  return cells;
}

Direction whole_column(const Input& input, Id variable) {
  Direction direction;
  for (Row row = 0; row < input.columns[variable].size(); ++row)
    direction.with.push_back({variable, row});
  return direction;
}

}  // namespace

std::optional<Direction> InputSteering::draw_direction(const Input& input) {
  const Spec& spec = builder_.spec();
  const auto movable = [&](Id variable) {
    return !spec.facts(variable).range.single() && !(keeps_sizes && is_size(spec, variable));
  };
  const auto cell = pick_cell(dice_, input, movable);
  if (!cell) return std::nullopt;
  if (is_size(spec, cell->variable)) return Direction{{*cell}, {}, dice_.chance(50)};
  const Cell other = *pick_cell(
      dice_, input, [&](Id variable) { return movable(variable) && !is_size(spec, variable); });
  switch (dice_.below(12)) {
    case 0: return Direction{{*cell, other}};
    case 1: return Direction{{*cell}, {other}};
    case 2: return Direction{cells_holding(spec, input, value_at(input, *cell))};
    case 3: return whole_column(input, cell->variable);
    default: return Direction{{*cell}};
  }
}

std::optional<std::pair<Direction, Wide>> InputSteering::substitution(const Input& input,
                                                                      const Site& site) {
  const bool from_left = dice_.chance(60);
  const Wide held = Wide{site.right} + (from_left ? site.distance : 0);
  std::vector<Cell> cells = cells_holding(builder_.spec(), input, held, !keeps_sizes);
  if (cells.empty()) return std::nullopt;
  if (dice_.chance(70)) cells = {dice_.pick(cells)};
  return std::pair(Direction{cells, {}, dice_.chance(50)},
                   Wide{from_left ? -site.distance : site.distance});
}

Interval InputSteering::offsets(const Input& input, const Direction& direction) const {
  Interval all = Interval::none();
  for (const Cell& cell : direction.with) {
    Interval range = builder_.spec().facts(cell.variable).range;
    if (is_size(builder_.spec(), cell.variable))
      range.hi = std::min<Wide>(range.hi, std::max(kMostRows, value_at(input, cell)));
    all = all | (range - Interval::point(value_at(input, cell)));
  }
  return all;
}

std::optional<Input> InputSteering::turned(const Input& base, const Direction& direction,
                                           Wide offset) {
  const Spec& spec = builder_.spec();
  if (direction.with.size() == 1 && direction.against.empty()) {
    auto made = with_value(builder_, base, direction.with[0],
                           value_at(base, direction.with[0]) + offset, filler_);
    if (!made || !direction.repeats) return made;
    repeat_rows(spec, base, *made);
    return mended(builder_, std::move(*made), filler_);
  }
  Input draft = base;
  for (const int sign : {1, -1}) {
    for (const Cell& cell : sign > 0 ? direction.with : direction.against)
      draft.columns[cell.variable][cell.row] =
          spec.facts(cell.variable).range.clamp(value_at(base, cell) + sign * offset);
  }
  return mended(builder_, std::move(draft), filler_);
}

std::optional<std::pair<Direction, Wide>> InputSteering::other_value(const Input& input,
                                                                     const Direction& direction) {
  const auto cell =
      pick_cell(dice_, input, [&](Id variable) { return !is_size(builder_.spec(), variable); });
  if (!cell || (cell->variable == direction.with[0].variable && cell->row == direction.with[0].row))
    return std::nullopt;
  return std::pair(Direction{{*cell}}, Wide{value_at(input, *cell)});
}

bool InputSteering::exists(const Input& input, const Direction& direction) const {
  const auto is_there = [&](const Cell& cell) {
    return cell.row < input.columns[cell.variable].size();
  };
  return std::ranges::all_of(direction.with, is_there) &&
         std::ranges::all_of(direction.against, is_there);
}

bool InputSteering::is_length(const Input& /*input*/, const Direction& direction) const {
  return is_size(builder_.spec(), direction.with[0].variable);
}

// A sum that one value cannot carry goes on with its neighbours, its whole column, or more rows.
std::optional<Direction> InputSteering::next_direction(const Input& input, const Direction& last) {
  const Spec& spec = builder_.spec();
  const Id variable = last.with[0].variable;
  const std::uint64_t kind = dice_.below(10);
  const auto cell = pick_cell(dice_, input, [&](Id other) {
    return kind < 5 ? other == variable : !keeps_sizes && is_size(spec, other);
  });
  if (!cell || kind >= 7 ||
      (kind < 5 && (input.columns[variable].size() == 1 || is_size(spec, variable))))
    return draw_direction(input);
  return kind < 3   ? Direction{{*cell}}
         : kind < 5 ? whole_column(input, variable)
                    : Direction{{*cell}, {}, true};
}

}  // namespace crosscheck
