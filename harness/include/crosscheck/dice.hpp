// Draws from RapidCheck's random source that are the same on every platform and include both ends.
#pragma once

#include <exception>  // RapidCheck needs it first.

#include <rapidcheck/Gen.h>
#include <rapidcheck/Random.h>
#include <rapidcheck/shrinkable/Create.h>

#include <bit>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace crosscheck {

class Dice {
 public:
  // RapidCheck's cipher keys a cheaper generator, because a large input takes millions of draws.
  explicit Dice(rc::Random random) : state_(random.next()) {}

  // Quicker to make, from 64 bits that are random already.
  static Dice from_bits(std::uint64_t bits) { return {bits, nullptr}; }

  std::uint64_t next() {
    state_ += 0xa0761d6478bd642f;
    const __uint128_t product = __uint128_t{state_} * (state_ ^ 0xe7037ed1a0b428db);
    return static_cast<std::uint64_t>(product >> 64) ^ static_cast<std::uint64_t>(product);
  }

  // From 0 to count - 1.
  std::uint64_t below(std::uint64_t count) {
    return static_cast<std::uint64_t>((__uint128_t{next()} * count) >> 64);
  }

  std::int64_t between(std::int64_t least, std::int64_t most) {
    const std::uint64_t count = static_cast<std::uint64_t>(most) - least + 1;
    return static_cast<std::int64_t>(least + (count == 0 ? next() : below(count)));
  }

  // From 0 to `most`, with every number of digits as likely as any other.
  std::uint64_t skewed(std::uint64_t most) {
    const std::uint64_t bits = below(std::bit_width(most) + 1);
    if (bits == 0) return 0;
    const std::uint64_t least = std::uint64_t{1} << (bits - 1);
    return least + below(most - least < least ? most - least + 1 : least);
  }

  bool chance(unsigned percent) { return below(100) < percent; }

  auto& pick(auto& items) { return items[below(items.size())]; }

  void shuffle(auto& items) {
    for (std::size_t left = items.size(); left > 1; --left)
      std::swap(items[left - 1], items[below(left)]);
  }

 private:
  Dice(std::uint64_t state, std::nullptr_t /*tag*/) : state_(state) {}

  std::uint64_t state_;
};

// The rc::Gen that calls `draw(dice)`. It has no shrinks: crosscheck shrinks by the input's format.
template <class Draw>
auto drawn(Draw draw) {
  using Value = std::invoke_result_t<const Draw&, Dice&>;
  return rc::Gen<Value>([draw = std::move(draw)](const rc::Random& random, int /*size*/) {
    return rc::shrinkable::lambda([draw, random] {
      Dice dice(random);
      return draw(dice);
    });
  });
}

}  // namespace crosscheck
