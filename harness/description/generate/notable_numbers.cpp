
#include "harness/description/generate/mutators.hpp"
#include "harness/description/input/numbers.hpp"

namespace crosscheck {
namespace {

// Of any magnitude, and often near the top.
std::uint64_t some(Dice& dice, std::uint64_t most) {
  if (dice.chance(20)) return most - dice.below(std::min<std::uint64_t>(most, 8));
  return dice.chance(30) ? dice.below(most + 1) : dice.skewed(most);
}

std::uint64_t root(std::uint64_t most, Wide degree) {
  return first_where(1, most, [&](Wide base) { return power(base, degree) > most; }) - 1;
}

Wide near(Dice& dice, Wide value) { return value + dice.between(-1, 1); }

Wide one_that_fits(Dice& dice, std::span<const std::uint64_t> sorted, std::uint64_t most) {
  return sorted[dice.below(std::ranges::upper_bound(sorted, most) - sorted.begin())];
}

Wide prime(Dice& dice, std::uint64_t most) {
  std::uint64_t number = std::max<std::uint64_t>(2, some(dice, most));
  while (!is_prime(number)) --number;
  return number;
}

Wide prime_power(Dice& dice, std::uint64_t most) {
  const Wide degree = dice.chance(60) ? 2 : dice.between(3, 6);
  return power(prime(dice, root(most, degree)), degree);
}

Wide semiprime(Dice& dice, std::uint64_t most) {
  const Wide first = prime(dice, root(most, 2));
  return first * prime(dice, dice.chance(50) ? first : most / first);
}

// Carmichael numbers, and the least strong pseudoprimes to the usual sets of bases.
Wide pseudoprime(Dice& dice, std::uint64_t most) {
  static constexpr std::array<std::uint64_t, 20> kKnown{341,
                                                        561,
                                                        1105,
                                                        1729,
                                                        2047,
                                                        3277,
                                                        29341,
                                                        46657,
                                                        252601,
                                                        1373653,
                                                        9080191,
                                                        25326001,
                                                        3215031751,
                                                        4759123141,
                                                        1122004669633,
                                                        2152302898747,
                                                        3474749660383,
                                                        46856248255981,
                                                        341550071728321,
                                                        3825123056546413051};
  return one_that_fits(dice, kKnown, most);
}

Wide many_divisors(Dice& dice, std::uint64_t most) {
  static constexpr std::array kPrimes{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47};
  const std::uint64_t limit = some(dice, most);
  Wide product = 1;
  for (std::size_t count = 1 + dice.below(kPrimes.size()); product * 2 <= limit;
       count = 1 + dice.below(count)) {
    for (std::size_t i = 0; i < count && product * kPrimes[i] <= limit; ++i) product *= kPrimes[i];
  }
  return product;
}

Wide perfect_power(Dice& dice, std::uint64_t most) {
  const Wide degree = dice.chance(50) ? 2 : dice.chance(60) ? 3 : dice.between(4, 12);
  return near(dice, power(some(dice, root(most, degree)), degree));
}

Wide power_of_small_base(Dice& dice, std::uint64_t most) {
  static constexpr std::array kBases{2, 2, 2, 10, 10, 3, 5, 6, 7, 26, 60};
  const Wide base = dice.pick(kBases);
  const Wide longest =
      first_where(0, 64, [&](Wide exponent) { return power(base, exponent) > most; });
  return near(dice, power(base, dice.below(longest)));
}

// Where a type ends, or where its square or its double does, and where floats lose integers.
Wide edge_of_a_type(Dice& dice, std::uint64_t most) {
  static constexpr std::array<std::uint64_t, 15> kEdges{
      128,      256,     1291,       32768,      46341,      65536,      2097152,   1 << 24,
      94906266, 1 << 30, 1ULL << 31, 3037000500, 1ULL << 32, 1ULL << 53, 1ULL << 62};
  return one_that_fits(dice, kEdges, most) + dice.between(-2, 3);
}

// Such as 999950, 1250 and 7000: where digits carry, and halves round.
Wide round_number(Dice& dice, std::uint64_t most) {
  const std::string digits = std::to_string(some(dice, most));
  const Wide unit = power(
      10,
      digits.size() - 1 -
          dice.below(dice.chance(60) ? std::min<std::size_t>(4, digits.size()) : digits.size()));
  const Wide head =
      dice.chance(40) ? power(10, static_cast<Wide>(digits.size()) - 1) : std::stoull(digits);
  return head / unit * unit - (dice.chance(60) ? unit / 2 : 0) - (dice.chance(25) ? 1 : 0);
}

Wide few_digits(Dice& dice, std::uint64_t most) {
  std::string digits = std::to_string(some(dice, most));
  const std::array<char, 3> pool{digits[0], digits[0], dice.chance(50) ? '0' : '9'};
  const bool mirrored = dice.chance(40);
  for (std::size_t i = 1; i < digits.size(); ++i)
    digits[i] = !mirrored ? dice.pick(pool) : digits[std::min(i, digits.size() - 1 - i)];
  return std::stoull(digits);
}

Wide triangular(Dice& dice, std::uint64_t most) {
  const Wide side = some(dice, root(most, 2) * 7 / 5);
  return near(dice, side * (side + 1) / 2);
}

Wide fibonacci_or_factorial(Dice& dice, std::uint64_t most) {
  const std::uint64_t limit = some(dice, most);
  const bool factorial = dice.chance(40);
  std::array<Wide, 2> last{1, 2};
  for (int step = 3; last[1] <= limit; ++step)
    last = {last[1], factorial ? last[1] * step : last[0] + last[1]};
  return near(dice, last[0]);
}

constexpr std::array<NumberFamily, 16> kNumberFamilies{prime,
                                                       prime_power,
                                                       semiprime,
                                                       pseudoprime,
                                                       many_divisors,
                                                       perfect_power,
                                                       perfect_power,
                                                       power_of_small_base,
                                                       power_of_small_base,
                                                       edge_of_a_type,
                                                       edge_of_a_type,
                                                       round_number,
                                                       round_number,
                                                       few_digits,
                                                       triangular,
                                                       fibonacci_or_factorial};

}  // namespace

NumberFamily draw_number_family(Dice& dice) { return dice.pick(kNumberFamilies); }

}  // namespace crosscheck
