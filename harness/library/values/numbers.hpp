// Compares two numbers of any types, without loss.
#pragma once

#include "crosscheck/detail/value.hpp"
#include "crosscheck/options.hpp"

namespace crosscheck::library {

enum class Likeness : std::uint8_t { Equal, BothNaN, Close, Different };

// The tolerance applies if either is a real. Zero is equal to minus zero.
Likeness likeness_of(const detail::Value& expected, const detail::Value& actual,
                     const detail::Tolerance& tolerance);

// The nearest value of that type of real.
long double rounded_to(const detail::Shape& real, long double value);

// Reads all of it, whatever the locale. "nan" and "inf" are reals too.
std::optional<long double> read_real(const std::string& text);

}  // namespace crosscheck::library
