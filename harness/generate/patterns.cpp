#include "harness/generate/patterns.hpp"

#include <numeric>

#include "harness/generate/cells.hpp"
#include "harness/generate/modes.hpp"
#include "harness/generate/shapes.hpp"
#include "harness/input/numbers.hpp"

namespace crosscheck {
namespace {

// The step'th of `steps` values that are spread over the whole range.
Wide along(const Spot& at, Wide step, Wide steps) {
  return at.range.lo + (at.range.width() - 1) * step / std::max<Wide>(1, steps - 1);
}

Wide parameter_or(const Spot& at, Wide fallback) {
  return at.parameter > 0 ? at.parameter : fallback;
}

Wide anything(const Spot& at) { return uniform(at.dice, at.range); }
Wide maximum(const Spot& at) { return at.range.hi; }
Wide minimum(const Spot& at) { return at.range.lo; }
Wide middle(const Spot& at) { return along(at, 1, 3); }
Wide equal(const Spot& at) { return at.range.lo + at.anchor % at.range.width(); }
Wide ascending(const Spot& at) { return along(at, at.index, at.count); }
Wide descending(const Spot& at) { return along(at, at.count - 1 - at.index, at.count); }
Wide counting(const Spot& at) { return at.range.lo + at.index % at.range.width(); }
Wide countdown(const Spot& at) {
  return at.range.lo + (at.count - 1 - at.index) % at.range.width();
}
Wide alternating(const Spot& at) { return at.index % 2 == 0 ? at.range.lo : at.range.hi; }
Wide odd_last(const Spot& at) { return at.range.lo + (at.index + 1 == at.count ? 1 : 0); }
Wide odd_first(const Spot& at) { return at.range.lo + (at.index == 0 ? 1 : 0); }
Wide dent(const Spot& at) { return at.range.hi - (at.index == at.count / 2 ? 1 : 0); }
Wide halves(const Spot& at) { return 2 * at.index < at.count ? at.range.lo : at.range.hi; }

Wide distinct(const Spot& at) {
  if (at.table.empty()) {
    at.table.resize(static_cast<std::size_t>(at.count));
    std::iota(at.table.begin(), at.table.end(), 0);
    at.dice.shuffle(at.table);
  }
  return along(at, at.table[static_cast<std::size_t>(at.index)], at.count);
}

// From both ends inwards.
Wide zigzag(const Spot& at) {
  return along(at, at.index % 2 == 0 ? at.index / 2 : at.count - 1 - at.index / 2, at.count);
}

Wide few_values(const Spot& at) {
  const Wide values = std::max<Wide>(2, parameter_or(at, 2));
  return along(at, at.dice.below(static_cast<std::uint64_t>(values)), values);
}

Wide periodic(const Spot& at) {
  return at.range.clamp(0) + at.index % std::min(parameter_or(at, 3), at.range.width());
}

Wide organ_pipe(const Spot& at) {
  return along(at, std::min(at.index, at.count - 1 - at.index), (at.count + 1) / 2);
}

Wide near_maximum(const Spot& at) {
  return uniform(
      at.dice,
      at.range & Interval{at.range.hi - parameter_or(at, 1 + at.range.width() / 1000), kInfinity});
}

Wide small(const Spot& at) {
  const Wide origin = at.range.clamp(0);
  const Wide width = parameter_or(at, 9);
  return uniform(at.dice, at.range & Interval{origin - width, origin + width});
}

// The largest powers of primes, in turn.
Wide prime_powers(const Spot& at, bool squared) {
  constexpr std::size_t kMost = 512;
  const auto power = [&](Wide number) { return squared ? number * number : number; };
  if (at.table.empty()) {
    const Wide beyond = first_where(2, squared ? Wide{1} << 32 : at.range.hi,
                                    [&](Wide number) { return power(number) > at.range.hi; });
    for (Wide number = beyond - 1; number >= 2 && power(number) >= at.range.lo &&
                                   at.table.size() < std::min<Wide>(kMost, at.count);
         --number) {
      if (is_prime(static_cast<std::uint64_t>(number)))
        at.table.push_back(kInt64.clamp(power(number)));
    }
    if (at.table.empty()) at.table.push_back(at.range.clamp(0));
  }
  return at.table[static_cast<std::size_t>(at.index) % at.table.size()];
}

Wide primes(const Spot& at) { return prime_powers(at, false); }
Wide prime_squares(const Spot& at) { return prime_powers(at, true); }

// Pairs within pairs, as in abcabccbacba.
Wide nested(const Spot& at) {
  return at.range.lo + std::min(at.index, at.count - 1 - at.index) %
                           std::min(parameter_or(at, 3), at.range.width());
}

// The parameter says which end of the range is the wall.
Wide cell(const Spot& at, bool wall) {
  return wall == (at.parameter % 2 == 0) ? at.range.lo : at.range.hi;
}

// One corridor that winds through a grid row by row, from one corner to the opposite one.
Wide maze(const Spot& at) {
  return cell(at, at.line % 2 == 1 && at.line < (at.height - 1) / 4 * 4 &&
                      at.column != (at.line % 4 == 1 ? at.width - 1 : 0));
}

// Every other ring is a wall. Just below the diagonal, a wall has its door and a corridor its end.
Wide spiral(const Spot& at) {
  const Wide ring =
      std::min({at.line, at.column, at.height - 1 - at.line, at.width - 1 - at.column});
  return cell(at, (ring % 2 == 1) != (at.column == ring && at.line == ring + 1));
}

Wide multiples(const Spot& at) {
  const Wide factor = parameter_or(at, 1024);
  return factor * (1 + at.index % std::max<Wide>(1, at.range.hi / factor));
}

struct NamedFill {
  const char* name;
  Wide (*value)(const Spot&);
};

constexpr std::array kFills{
    NamedFill{"random", anything}, NamedFill{"maximum", maximum}, NamedFill{"minimum", minimum},
    NamedFill{"middle", middle}, NamedFill{"equal", equal}, NamedFill{"distinct", distinct},
    NamedFill{"ascending", ascending}, NamedFill{"descending", descending},
    NamedFill{"counting", counting}, NamedFill{"countdown", countdown}, NamedFill{"zigzag", zigzag},
    NamedFill{"alternating", alternating}, NamedFill{"few values", few_values},
    NamedFill{"periodic", periodic}, NamedFill{"organ pipe", organ_pipe},
    NamedFill{"near the maximum", near_maximum}, NamedFill{"small values", small},
    NamedFill{"large primes", primes}, NamedFill{"squares of primes", prime_squares},
    NamedFill{"odd one last", odd_last}, NamedFill{"odd one first", odd_first},
    NamedFill{"odd one in the middle", dent}, NamedFill{"two halves", halves},
    NamedFill{"nested", nested}, NamedFill{"maze", maze}, NamedFill{"spiral", spiral},
    NamedFill{"multiples", multiples}, NamedFill{"against unordered_map", one_bucket},
    NamedFill{"against unordered_map of sums", bucket_steps},
    NamedFill{"against unordered_map of pairs", one_packed_bucket},
    NamedFill{"against dict", dict_probes}, NamedFill{"against set", set_probes},
    NamedFill{"against middle pivots", middle_pivots},
    NamedFill{"against median pivots", median_pivots},
    // Where there is nothing to take values from, these are random.
    NamedFill{"copy", anything}, NamedFill{"mirror", anything}, NamedFill{"as found", anything}};
static_assert(kFills.size() == static_cast<std::size_t>(Fill::Sample) + 1);

}  // namespace

const char* name_of(Fill fill) { return kFills.at(static_cast<std::size_t>(fill)).name; }

PatternSpread::PatternSpread(const Construction& made, Id variable, Pattern pattern)
    : format_(made.spec.format()),
      input_(made.input),
      choices_(made.spec.facts(variable).choices),
      dice_(*made.dice),
      variable_(variable),
      pattern_(pattern),
      anchor_(dice_.next()) {}

Wide PatternSpread::wish(Interval range, Row row) {
  const Id axis = format_.axis_of(variable_);
  if (row < list_.begin || row >= list_.end) {
    const Id cover = format_.variables[variable_].cover;
    list_ = rows_under(format_, input_, axis, cover,
                       cursor_at(format_, input_, axis, row)[format_.depth(cover)]);
    table_.clear();
  }
  const bool in_grid = (pattern_.fill == Fill::Maze || pattern_.fill == Fill::Spiral) && axis != 0;
  const Row line = in_grid ? input_.parent(axis, row) : 0;
  const Id outer = format_.axes[axis].parent;
  const Rows lines = in_grid && outer != 0 ? input_.children(outer, input_.parent(outer, line))
                                           : Rows{line, line + 1};
  const Rows cells = axis == 0 ? list_ : input_.children(axis, line);
  const bool paired = variable_ > 0 && format_.axis_of(variable_ - 1) == axis;
  return kFills.at(static_cast<std::size_t>(pattern_.fill))
      .value({row - list_.begin, list_.size(), range, pattern_.parameter, anchor_,
              paired ? std::optional<Wide>(input_.columns[variable_ - 1][row]) : std::nullopt,
              line - lines.begin, row - cells.begin, lines.size(), cells.size(), dice_, table_});
}

std::int64_t PatternSpread::draw(Interval range, Row row) {
  return granted(choices_, range, [&](Interval among) { return wish(among, row); });
}

bool wish_for_copies(const Construction& made, const Recipe& recipe, Id variable) {
  const Fill fill = recipe.patterns[variable].fill;
  const Column* from = fill == Fill::Sample ? &recipe.sample.columns[variable] : nullptr;
  for (Id other = 0; other < variable && (fill == Fill::Copy || fill == Fill::Mirror); ++other) {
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
        std::min<Wide>(most, (*from)[fill == Fill::Mirror ? from->size() - 1 - at : at]));
  }
  return true;
}

}  // namespace crosscheck
