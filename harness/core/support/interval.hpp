// Integer intervals whose arithmetic never loses a value: results too large to hold become
// infinite.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

namespace crosscheck {

using Wide = __int128;

constexpr Wide kInfinity = Wide{1} << 120;

constexpr Wide saturate(Wide value) { return std::clamp(value, -kInfinity, kInfinity); }
constexpr Wide magnitude(Wide value) { return value < 0 ? -value : value; }

constexpr Wide times(Wide a, Wide b) {
  const auto small = [](Wide value) { return magnitude(value) < Wide{1} << 60; };
  if (a == 0 || b == 0 || (small(a) && small(b)) || magnitude(a) < kInfinity / magnitude(b))
    return a * b;
  return (a < 0) == (b < 0) ? kInfinity : -kInfinity;
}

constexpr Wide power(Wide base, Wide exponent) {
  Wide result = 1;
  for (; exponent > 0; exponent /= 2, base = times(base, base)) {
    if (exponent % 2 == 1) result = times(result, base);
  }
  return result;
}

template <class Number>
Number floor_divide(const Number& a, const Number& b) {
  const Number quotient = a / b;
  return quotient * b != a && (a < 0) != (b < 0) ? Number(quotient - 1) : quotient;
}

template <class Number>
Number floor_modulo(const Number& a, const Number& b) {
  return a - floor_divide(a, b) * b;
}

// The first value in [lo, hi] for which a rising predicate holds, or hi + 1.
template <class Predicate>
Wide first_where(Wide lo, Wide hi, Predicate holds) {
  while (lo <= hi) {
    const Wide middle = lo + (hi - lo) / 2;
    if (holds(middle)) {
      hi = middle - 1;
    } else {
      lo = middle + 1;
    }
  }
  return lo;
}

struct Interval {
  Wide lo = -kInfinity;
  Wide hi = kInfinity;

  static constexpr Interval point(Wide value) { return {value, value}; }
  static constexpr Interval none() { return {1, 0}; }

  constexpr bool empty() const { return lo > hi; }
  constexpr bool single() const { return lo == hi; }
  constexpr Wide width() const { return empty() ? 0 : hi - lo + 1; }
  constexpr bool has(Wide value) const { return lo <= value && value <= hi; }
  constexpr bool within(const Interval& other) const { return other.lo <= lo && hi <= other.hi; }
  constexpr std::int64_t clamp(Wide value) const {
    return static_cast<std::int64_t>(std::clamp(value, lo, hi));
  }
  bool operator==(const Interval&) const = default;
};

constexpr Interval kInt64{std::numeric_limits<std::int64_t>::min(),
                          std::numeric_limits<std::int64_t>::max()};

// An end that saturated on the wrong side is pulled back, so that only outer ends are infinite.
constexpr Interval between(Wide lo, Wide hi) {
  return {std::clamp(lo, -kInfinity, kInfinity - 1), std::clamp(hi, 1 - kInfinity, kInfinity)};
}

constexpr Interval operator&(const Interval& a, const Interval& b) {
  return {std::max(a.lo, b.lo), std::min(a.hi, b.hi)};
}

constexpr Interval operator|(const Interval& a, const Interval& b) {
  if (a.empty() || b.empty()) return a.empty() ? b : a;
  return {std::min(a.lo, b.lo), std::max(a.hi, b.hi)};
}

constexpr Interval operator-(const Interval& a) { return {-a.hi, -a.lo}; }

constexpr Interval operator+(const Interval& a, const Interval& b) {
  return between(a.lo <= -kInfinity || b.lo <= -kInfinity ? -kInfinity : a.lo + b.lo,
                 a.hi >= kInfinity || b.hi >= kInfinity ? kInfinity : a.hi + b.hi);
}

constexpr Interval operator-(const Interval& a, const Interval& b) { return a + -b; }

constexpr Interval operator*(const Interval& a, const Interval& b) {
  if (a.lo >= 0 && b.lo >= 0) return between(times(a.lo, b.lo), times(a.hi, b.hi));
  const auto corners = {times(a.lo, b.lo), times(a.lo, b.hi), times(a.hi, b.lo), times(a.hi, b.hi)};
  return between(std::min(corners), std::max(corners));
}

constexpr Interval absolute(const Interval& a) {
  return a.lo >= 0 ? a : a.hi <= 0 ? -a : Interval{0, std::max(-a.lo, a.hi)};
}

}  // namespace crosscheck
