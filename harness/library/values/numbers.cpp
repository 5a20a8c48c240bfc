#include "harness/library/values/numbers.hpp"

#include <fmt/format.h>
#include <climits>
#include <cmath>
#include <sstream>

#include "harness/library/values/printing.hpp"

namespace crosscheck::library {
namespace {

using detail::Form;
using detail::Kind;
using detail::Value;

bool is_wide(const Value& integer) { return integer.shape->digits > 64; }

bool are_equal_integers(const Value& a, const Value& b) {
  // A char may be signed, and is then still the same byte.
  if (a.shape->bytes == 1 && b.shape->bytes == 1 &&
      (a.shape->form == Form::Character || b.shape->form == Form::Character))
    return static_cast<std::uint8_t>(a.whole) == static_cast<std::uint8_t>(b.whole);
  return is_wide(a) || is_wide(b) ? decimal_text(a) == decimal_text(b) : a.whole == b.whole;
}

bool is_exactly(const Value& integer, long double real) {
  if (!std::isfinite(real) || real != std::trunc(real)) return false;
  if (!is_wide(integer))
    return std::abs(real) < 0x1p65L && static_cast<detail::Whole>(real) == integer.whole;
  return decimal_text(integer) == fmt::format("{:.0f}", real == 0 ? 0 : real);
}

long double as_real(const Value& number) {
  if (number.kind == Kind::Real) return number.real;
  return is_wide(number) ? read_real(decimal_text(number)).value_or(NAN)
                         : static_cast<long double>(number.whole);
}

// How many values of the type lie from zero up to it.
detail::Whole rank_in(const detail::Shape& type, long double value) {
  const int exponent = std::max(value == 0 ? INT_MIN : std::ilogb(value) + 1, type.least_exponent);
  const auto rank =
      (detail::Whole{exponent - type.least_exponent} << (type.digits - 1)) +
      static_cast<detail::Whole>(std::round(std::ldexp(std::abs(value), type.digits - exponent)));
  return value < 0 ? -rank : rank;
}

bool is_close(const Value& expected, const Value& actual, const detail::Tolerance& tolerance) {
  const long double wanted = as_real(expected);
  const long double got = as_real(actual);
  if (!std::isfinite(wanted) || !std::isfinite(got)) return false;
  const long double error = std::abs(got - wanted);
  if (tolerance.absolute && error <= *tolerance.absolute) return true;
  if (tolerance.relative && error <= *tolerance.relative * std::abs(wanted)) return true;
  const bool by_expected =
      expected.kind == Kind::Real &&
      (actual.kind != Kind::Real || expected.shape->digits < actual.shape->digits);
  const detail::Shape& type = *(by_expected ? expected : actual).shape;
  const detail::Whole steps = rank_in(type, got) - rank_in(type, wanted);
  return tolerance.ulps && std::max(steps, -steps) <= *tolerance.ulps;
}

}  // namespace

Likeness likeness_of(const Value& expected, const Value& actual,
                     const detail::Tolerance& tolerance) {
  using enum Likeness;
  const int reals = (expected.kind == Kind::Real ? 1 : 0) + (actual.kind == Kind::Real ? 1 : 0);
  if (reals == 0) return are_equal_integers(expected, actual) ? Equal : Different;
  if (reals == 2 && std::isnan(expected.real) && std::isnan(actual.real)) return BothNaN;
  if (reals == 2                    ? expected.real == actual.real
      : expected.kind == Kind::Real ? is_exactly(actual, expected.real)
                                    : is_exactly(expected, actual.real))
    return Equal;
  return tolerance.is_set() && is_close(expected, actual, tolerance) ? Close : Different;
}

long double rounded_to(const detail::Shape& real, long double value) {
  return real.bytes == sizeof(float)    ? static_cast<float>(value)
         : real.bytes == sizeof(double) ? static_cast<double>(value)
                                        : value;
}

std::optional<long double> read_real(const std::string& text) {
  const long double sign = text.starts_with('-') ? -1 : 1;
  const std::string_view word = std::string_view(text).substr(sign < 0 ? 1 : 0);
  if (word == "nan" || word == "inf") return std::copysign(word == "nan" ? NAN : INFINITY, sign);
  std::istringstream in(text);
  in.imbue(std::locale::classic());
  long double value = 0;
  return in >> value && in.eof() ? std::optional(value) : std::nullopt;
}

}  // namespace crosscheck::library
