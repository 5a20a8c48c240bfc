// Passes that bring values nearer to zero, alone or together.
#include <map>

#include "harness/check/shrink/passes.hpp"
#include "harness/description/generate/cells.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kMostPairedCells = 40;
constexpr Wide kLongestGap = 128;

using Cells = std::vector<Cell>;

// Sizes are left to the passes that know which rows go with them.
bool is_free(Shrinker& shrinker, Id variable) { return !shrinker.spec().facts(variable).counts; }

Wide simplest(Shrinker& shrinker, Id variable) {
  return shrinker.spec().facts(variable).range.clamp(0);
}

Cells free_cells(Shrinker& shrinker) {
  Cells cells;
  for (Id variable = 0; variable < shrinker.best().columns.size(); ++variable) {
    for (Row row = 0; is_free(shrinker, variable) && row < shrinker.best().columns[variable].size();
         ++row)
      cells.push_back({variable, row});
  }
  return cells;
}

bool exists(const Input& input, Cell cell) {
  return cell.row < input.columns[cell.variable].size();
}

void put(Input& input, Cell cell, Wide value) {
  input.columns[cell.variable][cell.row] = kInt64.clamp(value);
}

// Looks for the greatest amount up to `most` that `works`, trying all of it first.
void push(Wide most, const std::function<bool(Wide)>& works) {
  if (most <= 0 || works(most) || most == 1 || !works(1)) return;
  first_where(2, most - 1, [&](Wide amount) { return !works(amount); });
}

// Gives cells that hold one value a simpler one.
void lower_together(Shrinker& shrinker, const Cells& cells) {
  const Input base = shrinker.best();
  if (!std::all_of(cells.begin(), cells.end(), [&](Cell cell) { return exists(base, cell); }))
    return;
  const Interval range = shrinker.spec().facts(cells[0].variable).range;
  const Wide target = range.clamp(0);
  const Wide value = value_at(base, cells[0]);
  const auto works = [&](Wide other) {
    if (!range.has(other) || rank_of(range.clamp(other)) >= rank_of(range.clamp(value)))
      return false;
    Input draft = base;
    for (const Cell cell : cells) put(draft, cell, other);
    return shrinker.consider(std::move(draft));
  };
  for (Wide distance = 0; distance <= (shrinker.thorough ? 12 : 2); ++distance) {
    if (works(target + distance) || works(target - distance)) return;
  }
  const Wide sign = value < target ? -1 : 1;
  const Wide distance = magnitude(value - target);
  if (works(-value)) return;
  if (shrinker.thorough) {
    // Remainders catch what bisection cannot: a value that matters modulo another, or in its low
    // bits.
    for (Id other = 0; other < base.columns.size(); ++other) {
      const Wide modulus = shrinker.format().axis_of(other) == 0 ? base.columns[other][0] : 0;
      if (modulus > 1 &&
          (works(target + sign * (distance % modulus)) || works(value - sign * modulus)))
        return;
    }
    if (works(value % 10) || works(value % 256) || works(value % 65536) || works(value / 2) ||
        works(value / 10))
      return;
    if (works(1 - value) || works(value - 2 * sign)) return;
  }
  // Most values end near their target, so the search doubles from there before it bisects.
  // Among gaps, as between primes, a short step is mended back to where it started.
  Wide step = 1;
  const Wide longest = shrinker.spec().facts(cells[0].variable).gaps ? kLongestGap : 2;
  for (const std::uint64_t runs = shrinker.runs(); step <= longest && !works(value - sign * step);
       ++step) {
    if (step > 1 && shrinker.runs() > runs) step = longest;
  }
  if (step > longest && !works(target + sign * (distance / 2))) return;
  Wide stride = 4;
  while (stride < distance && !works(target + sign * stride))
    stride = times(stride, stride < 256 ? 2 : 256);
  first_where(3, std::min(stride, distance) - 1, [&](Wide part) {
    return works(target + sign * part) ||
           value_at(shrinker.best(), cells[0]) == target + sign * part;
  });
}

void for_each_column(Shrinker& shrinker, const std::function<void(Id, const Input&)>& visit) {
  for (Id variable = 0; variable < shrinker.best().columns.size(); ++variable) {
    if (is_free(shrinker, variable) && shrinker.best().columns[variable].size() > 1)
      visit(variable, Input(shrinker.best()));
  }
}

}  // namespace

void flatten_columns(Shrinker& shrinker) {
  for_each_column(shrinker, [&](Id variable, const Input& base) {
    const Wide shortest = std::max<Wide>(2, base.columns[variable].size() / 8);
    for_each_stretch(
        shrinker, [&] { return static_cast<Wide>(shrinker.best().columns[variable].size()); },
        [&](Wide first, Wide count) {
          if (count < shortest) return false;
          Input draft = shrinker.best();
          std::fill_n(draft.columns[variable].begin() + static_cast<Row>(first),
                      static_cast<Row>(count), kInt64.clamp(simplest(shrinker, variable)));
          return shrinker.consider(std::move(draft));
        });
  });
}

void compress_columns(Shrinker& shrinker) {
  for_each_column(shrinker, [&](Id variable, const Input& base) {
    Column sorted = base.columns[variable];
    std::sort(sorted.begin(), sorted.end());
    sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
    const auto rank = [&](Wide value) {
      return std::lower_bound(sorted.begin(), sorted.end(), value) - sorted.begin();
    };
    const Wide target = simplest(shrinker, variable);
    for (const Wide zero : {Wide{rank(base.columns[variable][0])}, Wide{rank(target)}, Wide{0}}) {
      Input draft = base;
      for (std::int64_t& value : draft.columns[variable])
        value = kInt64.clamp(target + rank(value) - zero);
      if (shrinker.consider(std::move(draft))) return;
    }
  });
}

void shift_columns(Shrinker& shrinker) {
  for_each_column(shrinker, [&](Id variable, const Input& base) {
    const Interval range = shrinker.spec().facts(variable).range;
    const auto [least, most] = std::ranges::minmax(base.columns[variable]);
    const Wide excess = base.columns[variable][0] - simplest(shrinker, variable);
    push(std::min(magnitude(excess), excess > 0 ? least - range.lo : range.hi - most),
         [&](Wide amount) {
           Input draft = base;
           for (std::int64_t& value : draft.columns[variable])
             value = kInt64.clamp(excess > 0 ? value - amount : value + amount);
           return shrinker.consider(std::move(draft));
         });
  });
}

void lower_equal_values(Shrinker& shrinker) {
  std::map<Wide, Cells> anywhere;
  std::map<std::pair<Id, Wide>, Cells> by_column;
  for (const Cell cell : free_cells(shrinker)) {
    anywhere[value_at(shrinker.best(), cell)].push_back(cell);
    by_column[{cell.variable, value_at(shrinker.best(), cell)}].push_back(cell);
  }
  const auto lower = [&](const Cells& cells) {
    const Input& best = shrinker.best();
    const auto equal = [&](Cell cell) {
      return exists(best, cell) && exists(best, cells[0]) &&
             value_at(best, cell) == value_at(best, cells[0]);
    };
    if (cells.size() > 1 && std::all_of(cells.begin(), cells.end(), equal))
      lower_together(shrinker, cells);
  };
  for (const auto& entry : by_column) lower(entry.second);
  for (const auto& entry : anywhere) lower(entry.second);
}

void lower_values(Shrinker& shrinker) {
  for (const Cell cell : free_cells(shrinker)) {
    if (exists(shrinker.best(), cell) &&
        value_at(shrinker.best(), cell) != simplest(shrinker, cell.variable))
      lower_together(shrinker, {cell});
  }
}

void move_pairs(Shrinker& shrinker) {
  const Cells cells = free_cells(shrinker);
  for (std::size_t i = 0; i < cells.size(); ++i) {
    for (std::size_t j = i + 1; j < std::min(cells.size(), i + kMostPairedCells); ++j) {
      const Cell a = cells[i];
      const Cell b = cells[j];
      if (a.variable != b.variable && cells.size() > kMostPairedCells) break;
      for (const int partner : {-1, 1, 0}) {
        if (!exists(shrinker.best(), a) || !exists(shrinker.best(), b)) break;
        const Wide excess = value_at(shrinker.best(), a) - simplest(shrinker, a.variable);
        if (excess == 0) break;
        const Input base = shrinker.best();
        const auto works = [&](Wide first, Wide second) {
          if (!shrinker.spec().facts(b.variable).range.has(second)) return false;
          Input draft = base;
          put(draft, a, first);
          put(draft, b, second);
          return shrinker.consider(std::move(draft));
        };
        if (partner == 0) {
          works(value_at(base, b), value_at(base, a)) ||
              works(-Wide{value_at(base, a)}, -Wide{value_at(base, b)});
          continue;
        }
        push(magnitude(excess), [&](Wide amount) {
          const Wide change = excess > 0 ? -amount : amount;
          return works(value_at(base, a) + change, value_at(base, b) + partner * change);
        });
      }
    }
  }
}

}  // namespace crosscheck
