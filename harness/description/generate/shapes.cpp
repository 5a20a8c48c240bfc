#include "harness/description/generate/shapes.hpp"

#include <numeric>

#include "harness/description/input/numbers.hpp"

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
    std::ranges::iota(at.table, 0);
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

Wide with_any_sign(const Spot& at, Wide size) {
  return at.range.lo < 0 && (at.range.hi <= 0 || at.dice.chance(50)) ? -size : size;
}

// Every number of digits is as likely as any other.
Wide skewed(const Spot& at) {
  const Wide origin = at.range.clamp(0);
  const auto farthest =
      static_cast<std::uint64_t>(std::max(at.range.hi - origin, origin - at.range.lo));
  return origin + with_any_sign(at, at.dice.skewed(farthest));
}

Wide extremes(const Spot& at) {
  if (at.dice.chance(15)) return at.range.clamp(0) + at.dice.between(-1, 1);
  return at.dice.chance(50) ? at.range.lo : at.range.hi;
}

Wide powers_of_two(const Spot& at) {
  const int bits = std::bit_width(static_cast<std::uint64_t>(absolute(at.range).hi));
  const Wide power = with_any_sign(at, Wide{1} << at.dice.below(std::max(bits, 1)));
  return power + at.dice.between(-1, 1);
}

Wide equal(const Spot& at) {
  static constexpr std::array kSources{anything, anything, skewed, powers_of_two};
  if (!at.anchor) at.anchor = at.range.clamp(at.dice.pick(kSources)(at));
  return at.anchor.value_or(0);
}

Wide narrow(const Spot& at) {
  const auto width = static_cast<std::int64_t>(parameter_or(at, 2));
  const Wide least = std::min(equal(at), at.range.hi - width);
  return least + at.dice.between(0, width);
}

// The parameter is the mean length of a run.
Wide runs(const Spot& at) {
  return at.last && at.dice.below(parameter_or(at, 8) + 1) != 0 ? *at.last : anything(at);
}

// Equal or close to a value that was drawn earlier, for this variable or another.
Wide echo(const Spot& at) {
  const Column& earlier = at.input.columns[at.dice.below(at.variable + 1)];
  const bool own = &earlier == &at.input.columns[at.variable] || earlier.empty();
  if (own && (!at.last || at.dice.chance(30))) return anything(at);
  Wide value = own ? at.last.value_or(0) : at.dice.pick(earlier);
  value += at.dice.chance(50) ? 0 : at.dice.between(-2, 2);
  if (at.range.has(-value) && at.dice.chance(15)) return -value;
  return at.range.has(value) ? value : anything(at);
}

// Another of the shapes before it for every value.
Wide mixed(const Spot& at) {
  return entry_of(static_cast<Shape>(at.dice.below(static_cast<unsigned>(Shape::Mixed)))).value(at);
}

constexpr auto kCatalogue = std::to_array<ShapeEntry>({
    {"random", anything, false, 18},
    {"small values", small, false, 24},
    {"every magnitude", skewed, false, 10},
    {"maximum", maximum, false, 6},
    {"minimum", minimum, false, 3},
    {"near the maximum", near_maximum, false, 3},
    {"extremes", extremes, false, 5},
    {"powers of two", powers_of_two, false, 4},
    {"equal", equal, false, 4},
    {"nearly equal", narrow, false, 5},
    {"runs", runs, false, 3},
    {"earlier values", echo, false, 4},
    {"ascending", ascending, true, 1},
    {"descending", descending, true, 1},
    {"counting", counting, true, 1},
    {"countdown", countdown, true, 1},
    {"mixed", mixed, true, 7},
    {"middle", middle},
    {"distinct", distinct},
    {"zigzag", zigzag},
    {"alternating", alternating},
    {"few values", few_values},
    {"periodic", periodic},
    {"organ pipe", organ_pipe},
    {"large primes", primes},
    {"squares of primes", prime_squares},
    {"odd one last", odd_last},
    {"odd one first", odd_first},
    {"odd one in the middle", dent},
    {"two halves", halves},
    {"nested", nested},
    {"maze", maze},
    {"spiral", spiral},
    {"multiples", multiples},
    {"against unordered_map", one_bucket},
    {"against unordered_map of sums", bucket_steps},
    {"against unordered_map of pairs", one_packed_bucket},
    {"against dict", dict_probes},
    {"against set", set_probes},
    {"against middle pivots", middle_pivots},
    {"against median pivots", median_pivots},
    // Where there is nothing to take values from, these are random.
    {"copy", anything},
    {"mirror", anything},
    {"as found", anything},
});
static_assert(kCatalogue.size() == static_cast<std::size_t>(Shape::Sample) + 1);

}  // namespace

const ShapeEntry& entry_of(Shape shape) { return kCatalogue.at(static_cast<std::size_t>(shape)); }

Shape draw_shape(Dice& dice) {
  std::uint64_t left = dice.below(100);
  std::size_t index = 0;
  while (left >= kCatalogue.at(index).percent) left -= kCatalogue[index++].percent;
  return static_cast<Shape>(index);
}

}  // namespace crosscheck
