#include "harness/description/constraints/interval_ops.hpp"

#include <utility>

#include "harness/description/input/numbers.hpp"

namespace crosscheck {
namespace {

// The real quotients a / b for b above 0, with the ends rounded down, or inwards.
Interval quotient(Interval a, Interval b, bool inwards) {
  const auto end = [&](Wide value, bool upper) {
    if (magnitude(value) >= kInfinity) return value;
    const Wide divisor = (value >= 0) == upper ? b.lo : b.hi;
    if (divisor >= kInfinity) return Wide{value < 0 && !inwards ? -1 : 0};
    return inwards && !upper ? -floor_divide(-value, divisor) : floor_divide(value, divisor);
  };
  return {end(a.lo, false), end(a.hi, true)};
}

// The x for which x * other can be in target.
Interval other_factor(Interval target, Interval other) {
  if (other.hi <= 0 && other.lo < 0) return other_factor(-target, -other);
  if (other.lo == 0 && !target.has(0)) other.lo = 1;
  if (other.empty()) return Interval::none();
  return other.lo > 0 ? quotient(target, other, true) : Interval{};
}

Interval power_range(Interval base, Interval exponent) {
  if (exponent.lo < 0) return {};
  if (exponent.single() && exponent.lo % 2 == 0) base = absolute(base);
  if (exponent.single() || base.lo >= 1)
    return between(power(base.lo, exponent.lo), power(base.hi, exponent.hi));
  const Wide most = std::max<Wide>(1, power(absolute(base).hi, exponent.hi));
  return between(base.lo >= 0 ? 0 : -most, most);
}

// The values in `within` whose image under a rising function meets the target.
template <class Image>
Interval preimage(Interval within, Interval target, Image image) {
  return {first_where(within.lo, within.hi, [&](Wide x) { return image(x).hi >= target.lo; }),
          first_where(within.lo, within.hi, [&](Wide x) { return image(x).lo > target.hi; }) - 1};
}

// The x whose magnitude is in `sizes`.
Interval either_sign(Interval x, Interval sizes) {
  sizes.lo = std::max<Wide>(sizes.lo, 0);
  return sizes.empty() ? sizes : (x & sizes) | (x & -sizes);
}

Interval power_backward(int side, Interval base, Interval exponent, Interval target) {
  if (side == 1) {
    if (base.lo < 1 || exponent.lo < 0) return {};
    return preimage(exponent, target,
                    [&](Wide e) { return power_range(base, Interval::point(e)); });
  }
  const auto image = [&](Wide x) { return power_range(Interval::point(x), exponent); };
  if (exponent.lo < 1) return {};
  if (exponent.single() && exponent.lo % 2 == 0)
    return either_sign(base, preimage(absolute(base), target, image));
  return exponent.single() || base.lo >= 1 ? preimage(base, target, image) : Interval{};
}

// Moves each end of `a` inwards to the nearest value whose remainder is in the target.
Interval modulo_backward(Interval a, Wide modulus, Interval target) {
  target = target & Interval{0, modulus - 1};
  if (target.empty()) return target;
  if (a.lo > -kInfinity && !target.has(floor_modulo(a.lo, modulus)))
    a.lo += floor_modulo(target.lo - a.lo, modulus);
  if (a.hi < kInfinity && !target.has(floor_modulo(a.hi, modulus)))
    a.hi -= floor_modulo(a.hi - target.hi, modulus);
  return a;
}

Interval primes_within(Interval a) {
  a.lo = std::max<Wide>(a.lo, 2);
  while (!a.empty() && a.lo <= kInt64.hi && !is_prime(a.lo)) ++a.lo;
  while (!a.empty() && a.hi <= kInt64.hi && !is_prime(a.hi)) --a.hi;
  return a;
}

// Each side is a multiple of the divisor, which a prime on the other side leaves no choice of.
Interval gcd_backward(Interval own, Interval other, Interval target) {
  if (target.lo < 2) return {};
  if (other.single() && is_prime(other.lo)) target = target & other;
  if (target.empty()) return target;
  return target.single()               ? modulo_backward(own, target.lo, Interval::point(0))
         : other.has(0) || !own.has(0) ? either_sign(own, {target.lo, kInfinity})
                                       : Interval{};
}

}  // namespace

Interval apply_forward(Arithmetic op, Interval a, Interval b) {
  switch (op) {
    case Arithmetic::Add: return a + b;
    case Arithmetic::Subtract: return a - b;
    case Arithmetic::Multiply: return a * b;
    case Arithmetic::Divide:
      return b.lo >= 0 && b.hi > 0 ? quotient(a, {std::max<Wide>(b.lo, 1), b.hi}, false)
                                   : Interval{};
    case Arithmetic::Modulo:
      if (b.lo < 0 || b.hi == 0) return {};
      if (b.single() && a.lo > -kInfinity && a.hi < kInfinity &&
          floor_divide(a.lo, b.lo) == floor_divide(a.hi, b.lo)) {
        return {floor_modulo(a.lo, b.lo), floor_modulo(a.hi, b.lo)};
      }
      return {0, b.hi < kInfinity ? b.hi - 1 : kInfinity};
    case Arithmetic::Power: return power_range(a, b);
    case Arithmetic::Min: return {std::min(a.lo, b.lo), std::min(a.hi, b.hi)};
    case Arithmetic::Max: return {std::max(a.lo, b.lo), std::max(a.hi, b.hi)};
    case Arithmetic::Abs: return absolute(a);
    case Arithmetic::Gcd:
      if (a.single() && b.single()) return Interval::point(common_divisor(a.lo, b.lo));
      return {a.has(0) && b.has(0) ? 0 : 1, a.has(0) || b.has(0)
                                                ? std::max(absolute(a).hi, absolute(b).hi)
                                                : std::min(absolute(a).hi, absolute(b).hi)};
    case Arithmetic::IsPrime:
      return a.single() ? Interval::point(is_prime(a.lo) ? 1 : 0) : Interval{0, a.hi < 2 ? 0 : 1};
  }
  std::unreachable();
}

Interval apply_backward(Arithmetic op, int side, Interval a, Interval b, Interval target) {
  const Interval other = side == 0 ? b : a;
  switch (op) {
    case Arithmetic::Add: return target - other;
    case Arithmetic::Subtract: return side == 0 ? target + b : a - target;
    case Arithmetic::Multiply: return other_factor(target, other);
    case Arithmetic::Divide:
      return side == 0 && b.lo > 0
                 ? target * b + Interval{0, b.hi < kInfinity ? b.hi - 1 : kInfinity}
                 : Interval{};
    case Arithmetic::Modulo:
      return side == 0 && b.single() && b.lo > 0 ? modulo_backward(a, b.lo, target) : Interval{};
    case Arithmetic::Power: return power_backward(side, a, b, target);
    case Arithmetic::Min: return {target.lo, other.lo > target.hi ? target.hi : kInfinity};
    case Arithmetic::Max: return {other.hi < target.lo ? target.lo : -kInfinity, target.hi};
    case Arithmetic::Abs: return either_sign(a, target);
    case Arithmetic::Gcd: return gcd_backward(side == 0 ? a : b, other, target);
    case Arithmetic::IsPrime: return target.lo > 0 ? primes_within(a) : Interval{};
  }
  std::unreachable();
}

Interval snap_to(std::span<const std::int64_t> set, Interval range) {
  const auto first = std::lower_bound(set.begin(), set.end(), range.lo);
  const auto last = std::upper_bound(first, set.end(), range.hi);
  return first == last ? Interval::none() : Interval{*first, *(last - 1)};
}

Wide members_within(std::span<const std::int64_t> set, Interval range) {
  const auto first = std::lower_bound(set.begin(), set.end(), range.lo);
  return std::upper_bound(first, set.end(), range.hi) - first;
}

}  // namespace crosscheck
