// Small generators that both problems compose. rc::gen::inRange leaves out its upper end, and comes
// near it only at the greatest size. These do neither.
#pragma once

#include <rapidcheck.h>

#include <bit>

namespace gens {

// It shrinks towards `least`.
inline rc::Gen<std::int64_t> between(std::int64_t least, std::int64_t most) {
  const std::uint64_t count = static_cast<std::uint64_t>(std::max(most, least)) - least + 1;
  return rc::gen::map(
      rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::uint64_t>(0, count)),
      [least](std::uint64_t offset) { return static_cast<std::int64_t>(least + offset); });
}

inline rc::Gen<std::size_t> below(std::size_t count) {
  return rc::gen::resize(rc::kNominalSize,
                         rc::gen::inRange<std::size_t>(0, std::max<std::size_t>(count, 1)));
}

inline rc::Gen<bool> chance(std::size_t percent) {
  return rc::gen::map(below(100), [percent](std::size_t roll) { return roll >= 100 - percent; });
}

// From 0 to `most`, with every number of digits as likely as any other.
inline rc::Gen<std::size_t> skewed(std::size_t most) {
  return rc::gen::mapcat(below(std::bit_width(most) + 1), [most](std::size_t bits) {
    const std::size_t least = (std::size_t{1} << bits) / 2;
    return rc::gen::map(below(std::min(least, most - least + 1)),
                        [least](std::size_t more) { return least + more; });
  });
}

}  // namespace gens
