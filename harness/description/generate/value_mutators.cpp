// Mutators for numbers, columns, points and grids.
#include <numeric>

#include "harness/description/generate/mutators.hpp"

namespace crosscheck {
namespace {

using Numbers = std::function<Wide()>;

std::optional<Cell> pick_amount(Mutating& it) {
  return pick_cell(it.dice, it.input, [&](Id variable) { return it.is_amount(variable); });
}

// A cell of a column of several values, be they numbers or characters.
std::optional<Cell> pick_in_column(Mutating& it) {
  return pick_cell(it.dice, it.input, [&](Id variable) {
    return !is_size(it.spec(), variable) && it.input.columns[variable].size() > 1;
  });
}

// Numbers of one notable kind, or from the sources. They lie in the range if a few tries allow.
Numbers notable_numbers(Mutating& it, Interval range) {
  const bool own = !it.dictionary.numbers.empty() && it.dice.chance(50);
  return [&it, range, own, family = draw_number_family(it.dice)] {
    const auto most =
        static_cast<std::uint64_t>(std::clamp<Wide>(absolute(range).hi, 2, kInt64.hi));
    Wide value = 0;
    for (int tries = 0; tries == 0 || (tries < 8 && !range.has(value)); ++tries) {
      value = own ? it.dictionary.number(it.dice, range) : family(it.dice, most);
      if (range.has(-value) && (!range.has(value) || it.dice.chance(30))) value = -value;
    }
    return value;
  };
}

// Sets about `percent` of the values of every variable that is an amount.
bool fill_amounts(Mutating& it, unsigned percent, const std::function<Wide(Id)>& value) {
  bool any = false;
  for (Id variable = 0; variable < it.input.columns.size(); ++variable) {
    if (!it.is_amount(variable)) continue;
    for (std::int64_t& held : it.input.columns[variable]) {
      const Wide wanted = value(variable);
      if (it.dice.chance(percent) && it.range(variable).has(wanted)) {
        held = kInt64.clamp(wanted);
        any = true;
      }
    }
  }
  return any && it.mend();
}

bool notable_value(Mutating& it) {
  const auto cell = pick_amount(it);
  if (!cell) return false;
  Interval range = it.range(cell->variable);
  // Raising a position may raise the count that it is a position in.
  if (!it.spec().facts(cell->variable).rules.empty() && it.dice.chance(50))
    range.hi = std::max<Wide>(range.lo, std::min<Wide>(range.hi, it.most_rows));
  return it.take(with_value(it.builder, it.input, *cell, notable_numbers(it, range)(), it.dice));
}

bool notable_column(Mutating& it) {
  const auto cell = pick_amount(it);
  if (!cell) return false;
  const Numbers values = notable_numbers(it, it.range(cell->variable));
  std::vector<Wide> pool(
      it.dice.chance(50) ? it.dice.between(1, 3)
                         : std::min<std::size_t>(64, 2 * it.input.columns[cell->variable].size()));
  const bool mixed = it.dice.chance(40);
  for (Wide& value : pool)
    value = mixed ? notable_numbers(it, it.range(cell->variable))() : values();
  const bool all = it.dice.chance(50);
  return fill_amounts(it, it.dice.chance(70) ? 100 : 50, [&](Id variable) {
    return all || variable == cell->variable ? it.dice.pick(pool) : kInfinity;
  });
}

bool notable_size(Mutating& it) {
  const auto cell =
      pick_cell(it.dice, it.input, [&](Id variable) { return is_size(it.spec(), variable); });
  if (!cell) return false;
  const Interval range = it.range(cell->variable) & Interval{0, it.most_rows};
  if (range.empty()) return false;
  const Input base = it.input;
  if (!it.take(
          with_value(it.builder, base, *cell, range.clamp(notable_numbers(it, range)()), it.dice)))
    return false;
  if (it.dice.chance(30)) {
    repeat_rows(it.spec(), base, it.input);
    return it.mend();
  }
  // Positions were drawn for the old size.
  for (Id variable = cell->variable + 1; variable < base.columns.size(); ++variable) {
    if (!it.is_amount(variable)) continue;
    const Input draft = it.input;
    it.take(it.builder.build({.dice = &it.dice, .scale = 4, .draft = &draft, .redraw = variable}));
  }
  return true;
}

// Two values whose sum or difference is notable, or a stretch whose sum is.
bool notable_total(Mutating& it) {
  const auto first = pick_amount(it);
  if (!first) return false;
  const Interval range = it.range(first->variable);
  Column& column = it.input.columns[first->variable];
  const Wide other = value_at(it.input, *pick_amount(it));
  const Wide rest =
      std::accumulate(column.begin() + it.dice.below(2) * it.dice.below(first->row + 1),
                      column.begin() + first->row, Wide{0});
  const std::array parts{other, -other, rest};
  const Wide part = it.dice.pick(parts);
  const Wide total = notable_numbers(it, range + Interval::point(part))();
  return it.take(with_value(it.builder, it.input, *first, total - part, it.dice));
}

// All values lie in one small window, so that many coincide.
bool shared_window(Mutating& it) {
  const auto cell = pick_amount(it);
  if (!cell) return false;
  const Interval range = it.range(cell->variable);
  const std::int64_t width = it.dice.between(1, 5);
  const std::array<Wide, 5> starts{range.clamp(-width / 2), range.clamp(0), range.lo,
                                   range.hi - width, value_at(it.input, *cell)};
  const Wide start = it.dice.pick(starts);
  return fill_amounts(it, 100, [&](Id) { return start + it.dice.between(0, width); });
}

// All values come from a few, which may be far apart, and from their neighbours.
bool shared_pool(Mutating& it) {
  std::vector<Wide> pool;
  for (std::int64_t left = it.dice.between(2, 4); left > 0; --left) {
    const auto cell = pick_amount(it);
    if (!cell) return false;
    const std::array<Wide, 4> choices{it.range(cell->variable).lo, it.range(cell->variable).hi,
                                      value_at(it.input, *cell), value_at(it.input, *cell)};
    pool.push_back(it.dice.pick(choices));
  }
  const unsigned blurred = it.dice.chance(50) ? 0 : 50;
  return fill_amounts(it, 100, [&](Id variable) {
    return it.range(variable).clamp(it.dice.pick(pool) +
                                    (it.dice.chance(blurred) ? it.dice.between(-1, 1) : 0));
  });
}

// Neighbouring variables with one range are taken for x and y.
bool collinear_points(Mutating& it) {
  std::vector<std::array<std::int64_t*, 2>> points;
  Interval range;
  for (Id x = 0; x + 1 < it.input.columns.size(); ++x) {
    if (!it.is_amount(x) || !it.is_amount(x + 1) ||
        it.format().axis_of(x) != it.format().axis_of(x + 1) || it.range(x) != it.range(x + 1))
      continue;
    range = range & it.range(x);
    for (Row row = 0; row < it.input.columns[x].size(); ++row)
      points.push_back({&it.input.columns[x][row], &it.input.columns[x + 1][row]});
    ++x;
  }
  if (points.size() < 2 || range.width() < 4) return false;
  const std::int64_t steps = it.dice.between(
      1, std::min<std::int64_t>(2 * std::ssize(points), kInt64.clamp(range.width() - 1)));
  const auto longest = static_cast<std::uint64_t>((range.width() - 1) / steps);
  const bool huge = it.dice.chance(40);
  std::array<Wide, 2> stride{};
  std::array<Wide, 2> start{};
  for (const int axis : {0, 1}) {
    stride[axis] = huge                 ? longest - it.dice.skewed(longest / 2)
                   : it.dice.chance(25) ? 0
                                        : it.dice.skewed(longest);
    start[axis] = range.lo + it.dice.below(range.width() - stride[axis] * steps);
  }
  // Nearly parallel to the diagonal, a point that is one off gives the least cross product.
  if (huge && it.dice.chance(50)) {
    stride[1] = stride[0] - 1;
    start[1] = start[0];
  }
  const bool falling = it.dice.chance(40);
  const unsigned stray = it.dice.chance(50) ? 0 : 30;
  for (const auto& point : points) {
    const std::int64_t step = it.dice.between(0, steps);
    const std::int64_t off = it.dice.chance(stray) ? it.dice.between(-1, 1) : 0;
    *point[0] = range.clamp(start[0] + stride[0] * step + off);
    *point[1] = range.clamp(start[1] + stride[1] * (falling ? steps - step : step) +
                            off * it.dice.between(0, 1));
  }
  return it.mend();
}

// Sorted either way, zigzag, organ pipe, mirrored, periodic, or all equal but one.
bool ordered_column(Mutating& it) {
  const auto cell = pick_in_column(it);
  if (!cell) return false;
  Column& column = it.input.columns[cell->variable];
  Column old = column;
  const std::size_t last = old.size() - 1;
  const std::size_t period = 1 + it.dice.skewed(last);
  const std::uint64_t kind = it.dice.below(8);
  if (kind < 5) std::ranges::sort(old);
  for (std::size_t i = 0; i <= last; ++i) {
    const std::array from{i,
                          last - i,
                          i % 2 == 0 ? i / 2 : last - i / 2,
                          2 * std::min(i, last - i),
                          (i + period) % old.size(),
                          std::min(i, last - i),
                          i % period,
                          i == cell->row ? last : 0};
    column[i] = old[from[kind]];
  }
  return it.mend();
}

// One column is another: as it is, reversed, rotated or shuffled, perhaps but for one value.
bool copied_column(Mutating& it) {
  const auto from = pick_in_column(it);
  const auto to = !from ? from : pick_cell(it.dice, it.input, [&](Id variable) {
    return variable != from->variable && !is_size(it.spec(), variable) &&
           it.input.columns[variable].size() == it.input.columns[from->variable].size();
  });
  if (!to) return false;
  const std::int64_t odd = value_at(it.input, *to);
  Column& column = it.input.columns[to->variable] = it.input.columns[from->variable];
  const std::uint64_t kind = it.dice.below(4);
  if (kind == 1) std::ranges::reverse(column);
  if (kind == 2) std::rotate(column.begin(), column.begin() + to->row, column.end());
  if (kind == 3) it.dice.shuffle(column);
  if (it.dice.chance(30)) column[to->row] = odd;
  return it.mend();
}

// An extreme value at or beside a position that another value names, as a query's ends do.
bool spike_at_a_position(Mutating& it) {
  const auto cell = pick_in_column(it);
  const auto names = !cell ? cell : pick_cell(it.dice, it.input, [&](Id variable) {
    return variable != cell->variable &&
           value_at(it.input, {variable, 0}) <= std::ssize(it.input.columns[cell->variable]);
  });
  if (!cell || !names) return false;
  Column& column = it.input.columns[cell->variable];
  const Interval range = it.range(cell->variable);
  const Wide position = Wide{value_at(it.input, *names)} + it.dice.between(-2, 0);
  column[Interval{0, std::ssize(column) - 1}.clamp(position)] =
      range.clamp(it.dice.chance(50) ? range.lo : range.hi);
  return it.mend();
}

// Each column is one value throughout, at an end of its range or not.
bool flat_columns(Mutating& it) {
  for (Id variable = 0; variable < it.input.columns.size(); ++variable) {
    Column& column = it.input.columns[variable];
    if (column.empty() || is_size(it.spec(), variable) || it.dice.chance(20)) continue;
    const Interval range = it.range(variable);
    const std::array<Wide, 4> choices{range.lo, range.hi, range.hi, it.dice.pick(column)};
    std::ranges::fill(column, range.clamp(it.dice.pick(choices)));
  }
  return it.mend();
}

// A few short straight strokes on an even ground, often against a border or wrapping round it.
bool strokes_on_a_grid(Mutating& it) {
  const auto cell = pick_cell(it.dice, it.input, [&](Id variable) {
    return !is_size(it.spec(), variable) && it.format().depth(it.format().axis_of(variable)) >= 2;
  });
  if (!cell) return false;
  const Id axis = it.format().axis_of(cell->variable);
  Column& column = it.input.columns[cell->variable];
  const Column old = column;
  const std::int64_t width = it.input.children(axis, it.input.parent(axis, cell->row)).size();
  const std::int64_t height = std::ssize(column) / width;
  std::ranges::fill(column, it.dice.pick(old));
  const auto start = [&](std::int64_t size, std::int64_t step, std::int64_t length) {
    const std::array choices{std::int64_t{0}, size - 1, it.dice.between(0, size - 1)};
    return it.dice.pick(choices) - step * it.dice.between(0, length - 1) * it.dice.between(0, 1);
  };
  for (std::uint64_t left = 1 + it.dice.skewed(4); left > 0; --left) {
    const std::int64_t ink = it.dice.pick(old);
    const std::int64_t length =
        it.dice.between(1, it.dice.chance(70) ? 7 : std::max(width, height));
    const std::int64_t down = it.dice.between(-1, 1);
    const std::int64_t across = it.dice.between(-1, 1);
    const std::int64_t row = start(height, down, length);
    const std::int64_t first = row * width + start(width, across, length);
    for (std::int64_t i = 0; i < length; ++i)
      column[floor_modulo<std::int64_t>(first + i * (down * width + across), std::ssize(column))] =
          ink;
  }
  return it.mend();
}

constexpr std::array kValueMutators{Mutator{"a notable value", 5, notable_value},
                                    Mutator{"a notable column", 5, notable_column},
                                    Mutator{"a notable size", 3, notable_size},
                                    Mutator{"a notable total", 2, notable_total},
                                    Mutator{"a shared window", 2, shared_window},
                                    Mutator{"a shared pool", 3, shared_pool},
                                    Mutator{"collinear points", 3, collinear_points},
                                    Mutator{"an ordered column", 2, ordered_column},
                                    Mutator{"a copied column", 2, copied_column},
                                    Mutator{"a spike at a position", 3, spike_at_a_position},
                                    Mutator{"flat columns", 2, flat_columns},
                                    Mutator{"strokes on a grid", 4, strokes_on_a_grid}};

}  // namespace

std::span<const Mutator> value_mutators() { return kValueMutators; }

}  // namespace crosscheck
