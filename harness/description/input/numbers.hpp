// Primes, divisors, and integers that are held as decimal text.
#pragma once

#include <span>
#include <string>

#include "harness/core/support/interval.hpp"

namespace crosscheck {

// Exact for every number below 2^64, and false above.
bool is_prime(Wide number);

template <class Number>
Number common_divisor(Number a, Number b) {
  while (b != 0) {
    a %= b;
    std::swap(a, b);
  }
  return a < 0 ? Number(-a) : a;
}

// -1, 0 or 1, for two integers with no leading zero.
int compare_decimals(std::span<const std::int64_t> a, std::span<const std::int64_t> b);

// The integer one above (step 1) or one below (step -1).
std::string next_decimal(std::string text, int step);

}  // namespace crosscheck
