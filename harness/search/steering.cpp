#include "harness/search/steering.hpp"

#include <cmath>

namespace crosscheck {
namespace {

constexpr std::int64_t kMostRows = 4000;
constexpr std::size_t kMostValues = 20'000;
constexpr std::int64_t kLargestFactor = 1 << 16;
constexpr int kMostMisses = 3;
constexpr int kMostIdleDirections = 3;

struct Sample {
  Wide offset;
  Wide distance;
};

// Where the line through the two meets 0. It is never b's own offset.
Wide secant(const Sample& a, const Sample& b) {
  const long double step = static_cast<long double>(b.distance) *
                           static_cast<long double>(a.offset - b.offset) /
                           static_cast<long double>(b.distance - a.distance);
  const auto whole = static_cast<Wide>(std::round(std::clamp(step, -1e20L, 1e20L)));
  return b.offset + (whole != 0 ? whole : step < 0 ? -1 : 1);
}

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

std::optional<Direction> Steering::draw_direction(const Input& input) {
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

std::optional<std::pair<Direction, Wide>> Steering::substitution(const Input& input,
                                                                 const Site& site) {
  const bool from_left = dice_.chance(60);
  const Wide held = Wide{site.right} + (from_left ? site.distance : 0);
  std::vector<Cell> cells = cells_holding(builder_.spec(), input, held, !keeps_sizes);
  if (cells.empty()) return std::nullopt;
  if (dice_.chance(70)) cells = {dice_.pick(cells)};
  return std::pair(Direction{cells, {}, dice_.chance(50)},
                   Wide{from_left ? -site.distance : site.distance});
}

Interval Steering::offsets(const Input& input, const Direction& direction) const {
  Interval all = Interval::none();
  for (const Cell& cell : direction.with) {
    Interval range = builder_.spec().facts(cell.variable).range;
    if (is_size(builder_.spec(), cell.variable))
      range.hi = std::min<Wide>(range.hi, std::max(kMostRows, value_at(input, cell)));
    all = all | (range - Interval::point(value_at(input, cell)));
  }
  return all;
}

Wide Steering::draw_step(const Input& input, const Direction& direction) {
  const Interval range = offsets(input, direction);
  const bool up = range.lo >= 0 || (range.hi > 0 && dice_.chance(50));
  const Wide room =
      std::min<Wide>(up ? range.hi : -range.lo,
                     is_size(builder_.spec(), direction.with[0].variable) ? 8 : kInt64.hi);
  const Wide size = dice_.chance(50) || room < 1 ? 1 : std::max<Wide>(1, dice_.skewed(room));
  return up ? size : -size;
}

std::optional<Input> Steering::turned(const Input& base, const Direction& direction, Wide offset) {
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

std::optional<Steering::Point> Steering::probe(const Input& base, const Direction& direction,
                                               Wide offset) {
  if (runs_-- <= 0) return std::nullopt;
  std::optional<Input> input = turned(base, direction, offset);
  if (!input || *input == base) return std::nullopt;
  // A large input counts for several runs.
  runs_ -= static_cast<int>(volume(*input) / 500);
  std::optional<Trace> trace = volume(*input) > kMostValues ? std::nullopt : trace_(*input);
  if (!trace) return std::nullopt;
  return Point{offset, std::move(*input), std::move(*trace)};
}

bool Steering::lands(const Point& point) const {
  const Site* site = point.trace.find(site_);
  return site != nullptr && site->equal > equal_;
}

// Secant steps until the operands change sides. From then on, they take turns with bisection.
Steering::Result Steering::search_line(Point& best, const Direction& direction,
                                       std::optional<Point> first) {
  const Input base = best.input;
  const Interval range = offsets(base, direction);
  Sample last{0, best.trace.find(site_)->distance};
  std::optional<Sample> across;
  Wide nearest = magnitude(last.distance);
  Wide offset = first ? first->offset : draw_step(base, direction);
  for (int round = 0, misses = 0; misses < kMostMisses && offset != last.offset; ++round) {
    std::optional<Point> point =
        first ? std::exchange(first, std::nullopt) : probe(base, direction, offset);
    if (point && lands(*point)) {
      keep_landing(base, direction, offset);
      return Result::Landed;
    }
    const Site* site = point ? point->trace.find(site_) : nullptr;
    if (site == nullptr || site->distance == 0) {
      ++misses;
      offset = last.offset + (offset - last.offset) / 2;
      continue;
    }
    const Sample now{offset, site->distance};
    const bool closer = magnitude(now.distance) < nearest;
    if (closer) {
      nearest = magnitude(now.distance);
      best = std::move(*point);
    }
    if ((now.distance < 0) != (last.distance < 0)) across = last;
    if (across && magnitude(across->offset - now.offset) == 1) {
      for (const Wide side : {across->offset, now.offset}) {
        if (auto input = turned(base, direction, side)) found_.push_back(std::move(*input));
      }
      return Result::Straddled;
    }
    if (across) {
      const auto [lo, hi] = std::minmax(across->offset, now.offset);
      offset = round % (closer ? 3 : 2) == 0 && round > 1
                   ? lo + (hi - lo) / 2
                   : std::clamp(secant(*across, now), lo + 1, hi - 1);
    } else {
      misses += closer || round == 0 ? 0 : now.distance == last.distance ? 2 : 1;
      offset = std::clamp(now.distance == last.distance ? times(now.offset, 64) : secant(last, now),
                          range.lo, range.hi);
    }
    last = now;
  }
  return Result::Stuck;
}

// Where a division makes many offsets land, faults lie at the two ends of that stretch.
void Steering::keep_landing(const Input& base, const Direction& direction, Wide offset) {
  found_.clear();
  const auto keep = [&](Wide at) {
    if (auto input = turned(base, direction, at); input && std::ranges::count(found_, *input) == 0)
      found_.push_back(std::move(*input));
  };
  keep(offset);
  const Wide side = dice_.chance(50) ? 1 : -1;
  const Interval range = offsets(base, direction);
  const auto misses = [&](Wide further) {
    const auto point = range.has(offset + side * further)
                           ? probe(base, direction, offset + side * further)
                           : std::nullopt;
    return !point || !lands(*point);
  };
  Wide edge = 1;
  while (!misses(edge)) edge *= 8;
  if (edge > 1) edge = first_where(edge / 8 + 1, edge - 1, misses);
  for (const Wide further : {edge - 1, edge, Wide{-1}}) keep(offset + side * further);
}

// A product only reaches its goal if the other factors divide it.
void Steering::try_a_factor(Point& point, const Direction& direction) {
  const Spec& spec = builder_.spec();
  const Site& site = *point.trace.find(site_);
  const auto cell =
      pick_cell(dice_, point.input, [&](Id variable) { return !is_size(spec, variable); });
  if (!cell || (cell->variable == direction.with[0].variable && cell->row == direction.with[0].row))
    return;
  const std::int64_t goal =
      kInt64.clamp(magnitude(Wide{site.right} + (dice_.chance(70) ? 0 : site.distance)));
  std::vector<std::int64_t> factors;
  for (std::int64_t factor = 1; factor <= kLargestFactor && factor * factor <= goal; ++factor) {
    if (goal % factor == 0) factors.insert(factors.end(), {factor, goal / factor});
  }
  std::erase_if(factors,
                [&](std::int64_t factor) { return !spec.facts(cell->variable).range.has(factor); });
  if (factors.empty()) return;
  // Those near the square root leave the least for the other factor.
  const Wide factor = factors[factors.size() - 1 - dice_.skewed(factors.size() - 1)];
  auto moved = probe(point.input, {{*cell}}, factor - value_at(point.input, *cell));
  if (moved && lands(*moved)) found_.push_back(moved->input);
  if (const Site* now = moved ? moved->trace.find(site_) : nullptr;
      now != nullptr && now->distance != 0)
    point = std::move(*moved);
}

// A sum that one value cannot carry goes on with its neighbours, its whole column, or more rows.
Direction Steering::next_direction(const Input& input, Direction last) {
  const Spec& spec = builder_.spec();
  const Id variable = last.with[0].variable;
  const std::uint64_t kind = dice_.below(10);
  const auto cell = pick_cell(dice_, input, [&](Id other) {
    return kind < 5 ? other == variable : !keeps_sizes && is_size(spec, other);
  });
  if (!cell || kind >= 7 ||
      (kind < 5 && (input.columns[variable].size() == 1 || is_size(spec, variable))))
    return draw_direction(input).value_or(Direction{});
  return kind < 3   ? Direction{{*cell}}
         : kind < 5 ? whole_column(input, variable)
                    : Direction{{*cell}, {}, true};
}

std::vector<Input> Steering::solve(Point base, std::uint64_t site, Direction direction,
                                   std::optional<Point> first) {
  site_ = site;
  equal_ = base.trace.find(site)->equal;
  found_.clear();
  const auto distance = [&] { return magnitude(base.trace.find(site)->distance); };
  for (int idle = 0; idle < kMostIdleDirections && runs_ > 0 && !direction.with.empty();) {
    const Wide before = distance();
    const Result result = search_line(base, direction, std::exchange(first, std::nullopt));
    if (result == Result::Landed) return std::move(found_);
    idle = distance() < before - before / 8 ? 0 : idle + 1;
    if (result == Result::Straddled && dice_.chance(50)) {
      try_a_factor(base, direction);
      const auto exists = [&](const Cell& cell) {
        return cell.row < base.input.columns[cell.variable].size();
      };
      if (std::ranges::all_of(direction.with, exists) &&
          std::ranges::all_of(direction.against, exists))
        continue;
    }
    direction = next_direction(base.input, std::move(direction));
  }
  if (found_.size() > 2) found_.erase(found_.begin(), found_.end() - 2);
  found_.push_back(std::move(base.input));
  return std::move(found_);
}

}  // namespace crosscheck
