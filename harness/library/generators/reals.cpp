// A real is three choices: how far it is rounded, its sign, and its magnitude. The magnitude's
// choice rises with it and is 0 at 1.0, so one number can be steered or bisected across all the
// exponents.
#include "harness/library/generators/reals.hpp"

#include <fmt/format.h>

#include "harness/library/values/numbers.hpp"

namespace crosscheck::library {
namespace {

enum class Rounding : std::uint8_t {
  ToLeast,
  OneDigit,
  Whole,
  TwoDigits,
  ThreeDigits,
  SixDigits,
  ThreeBits,
  Exact,
  NaN
};

// From the simplest on. One is as likely as it is frequent here.
constexpr auto kRoundings = [] {
  using enum Rounding;
  return std::array{ToLeast, OneDigit, Whole, TwoDigits, ThreeDigits, SixDigits, ThreeBits,
                    Exact,   Exact,    Exact, Exact,     Exact,       Exact,     NaN};
}();

// One case keeps to one reach, in powers of two, so that its reals can add up and cancel. They lie
// around 1, or below the end of their range. 0 is the whole range.
struct Reach {
  int powers;
  bool is_from_top = false;
};
constexpr std::array<Reach, 10> kOpenReaches{
    {{3}, {3}, {10}, {10}, {20}, {70}, {3, true}, {0}, {0}, {0}}};
constexpr std::array<Reach, 10> kBoundedReaches{
    {{4, true}, {4, true}, {4, true}, {4, true}, {20, true}, {20, true}, {4}, {70}, {0}, {0}}};

constexpr unsigned kPercentAtTop = 12;

long double largest_of(const detail::Shape& type) {
  return std::ldexp(2 - std::ldexp(1.0L, 1 - type.digits), type.most_exponent - 1);
}

// Numbers the positive reals in order. A long double has too many, so its last bits are left out.
class Scale {
 public:
  explicit Scale(const detail::Shape& type)
      : bits(std::min(type.digits - 1, type.most_exponent > 1024 ? 48 : 52)) {}

  Wide rank_of(long double magnitude) const {
    const int exponent = std::ilogb(magnitude);
    return (Wide{exponent - 1} << bits) +
           static_cast<std::int64_t>(std::ldexp(magnitude, bits - exponent));
  }

  long double at(Wide rank, long double beyond) const {
    const Wide one = Wide{1} << bits;
    return std::ldexp(
        static_cast<long double>(static_cast<std::int64_t>(one + (rank & (one - 1)))) + beyond,
        static_cast<int>(rank >> bits) - bits);
  }

  const int bits;
};

long double with_digits(long double magnitude, int digits) {
  const int exponent = static_cast<int>(std::floor(std::log10(magnitude))) - digits + 1;
  const long double unit = std::pow(10.0L, std::abs(exponent));
  return exponent < 0 ? std::round(magnitude * unit) / unit : std::round(magnitude / unit) * unit;
}

long double rounded(long double magnitude, Rounding rounding) {
  const int exponent = std::ilogb(magnitude);
  switch (rounding) {
    case Rounding::OneDigit: return with_digits(magnitude, 1);
    case Rounding::TwoDigits: return with_digits(magnitude, 2);
    case Rounding::ThreeDigits: return with_digits(magnitude, 3);
    case Rounding::SixDigits: return with_digits(magnitude, 6);
    case Rounding::Whole: return std::round(magnitude);
    case Rounding::ThreeBits:
      return std::ldexp(std::trunc(std::ldexp(magnitude, 2 - exponent)), exponent - 2);
    default: return magnitude;
  }
}

// From `least` to `most`, which are not negative. Infinity comes just after the largest real.
long double make_magnitude(Source& source, const detail::Shape& type, long double least,
                           long double most, Rounding rounding, bool has_extremes) {
  const Scale scale(type);
  const long double largest = largest_of(type);
  const auto rank_of = [&](long double magnitude) {
    return scale.rank_of(
        std::clamp(magnitude, std::ldexp(1.0L, type.least_exponent - type.digits), largest));
  };
  const Interval finite{rank_of(least), rank_of(most)};
  const Wide top = finite.hi + (std::isinf(most) ? 1 : 0);
  const Wide origin = finite.clamp(0);
  const Reach reach =
      (most >= largest ? kOpenReaches
                       : kBoundedReaches)[source.mood(Mood::RealReach, kOpenReaches.size())];
  const Wide middle = reach.is_from_top ? finite.hi : origin;
  const Wide radius = reach.powers == 0 ? finite.width() : Wide{reach.powers} << scale.bits;
  const Interval usual = has_extremes && source.dice().chance(kPercentAtTop)
                             ? Interval{finite.hi, top}
                             : finite & Interval{middle - radius, middle + radius};
  const Wide rank = origin + source.number({finite.lo - origin, top - origin},
                                           {usual.lo - origin, usual.hi - origin});
  const int last_bits = type.digits - 1 - scale.bits;
  const long double beyond =
      last_bits == 0
          ? 0
          : std::ldexp(static_cast<long double>(source.number({0, (Wide{1} << last_bits) - 1})),
                       -last_bits);
  if (rounding == Rounding::ToLeast) return least;
  if (rank >= finite.hi) return rank == top ? most : std::max(least, largest);
  const long double exact = scale.at(rank, beyond);
  const long double plain = rounded_to(type, rounded(exact, rounding));
  return plain >= least && plain <= std::min(most, largest)
             ? plain
             : std::clamp(rounded_to(type, exact), least, most);
}

}  // namespace

RealRange finite_range(const detail::Shape& type) {
  return {-largest_of(type), largest_of(type), false};
}

std::vector<Wide> numbers_for_real(const detail::Shape& type, long double value,
                                   bool has_both_signs, long double nearest_to_one) {
  const Rounding rounding = std::isnan(value) ? Rounding::NaN
                            : value == 0      ? Rounding::ToLeast
                                              : Rounding::Exact;
  std::vector<Wide> numbers{std::ranges::find(kRoundings, rounding) - kRoundings.begin()};
  if (has_both_signs) numbers.push_back(std::signbit(value) ? 1 : 0);
  if (rounding != Rounding::Exact || !std::isnormal(nearest_to_one)) return numbers;
  const Scale scale(type);
  const long double magnitude = std::min(std::abs(value), largest_of(type));
  const Wide rank = scale.rank_of(magnitude);
  numbers.push_back(rank - scale.rank_of(nearest_to_one) + (std::isinf(value) ? 1 : 0));
  if (const int last_bits = type.digits - 1 - scale.bits; last_bits > 0)
    numbers.push_back(static_cast<std::int64_t>(
        std::ldexp(magnitude - scale.at(rank, 0), type.digits - 1 - std::ilogb(magnitude))));
  return numbers;
}

long double make_real(Source& source, const detail::Shape& type, const RealRange& range) {
  Source own = source.part();
  // One NaN or infinity would take over a sum, so most cases have none.
  const bool has_extremes = own.mood(Mood::RealExtremes, 5) < 2;
  const Wide last = kRoundings.size() - (range.has_nan ? 1 : 2);
  const Rounding rounding = kRoundings[static_cast<std::size_t>(
      own.number({0, last}, {0, has_extremes ? last : kRoundings.size() - 2}))];
  const bool has_both_signs = range.low < 0 && range.high > 0;
  const bool is_negative =
      has_both_signs ? own.number({0, 1}, {0, own.mood(Mood::RealSigns, 4) == 0 ? 0 : 1}) == 1
                     : range.low < 0;
  const long double nearest = has_both_signs ? 0 : is_negative ? -range.high : range.low;
  const long double magnitude = make_magnitude(
      own, type, nearest, is_negative ? -range.low : range.high, rounding, has_extremes);
  const long double value = rounding == Rounding::NaN ? NAN : magnitude;
  return is_negative ? -value : value;
}

}  // namespace crosscheck::library

namespace crosscheck::detail {

rc::Gen<Made> reals_between(const Shape& shape, long double low, long double high) {
  if (!(low <= high))
    throw std::invalid_argument(fmt::format("reals({}, {}) has no values", static_cast<double>(low),
                                            static_cast<double>(high)));
  return library::generator([&shape, low, high](library::Source& source) {
    Value value(shape);
    value.real = library::make_real(source, shape, {low, high, false});
    return value;
  });
}

}  // namespace crosscheck::detail
