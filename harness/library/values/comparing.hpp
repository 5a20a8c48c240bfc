// Whether two answers agree, and where they do not.
#pragma once

#include <optional>

#include "crosscheck/detail/value.hpp"
#include "crosscheck/options.hpp"

namespace crosscheck::library {

// Both values, and the path to their first difference. Nothing if they agree.
//
// A part with an == of its own is judged by that. Where it says no, the walk may still find the
// reason to be harmless: two NaNs, reals within the tolerance, or pointers to equal objects.
std::optional<std::string> difference(const detail::Value& expected, const detail::Value& actual,
                                      const detail::Tolerance& tolerance);

// "expected ...", and "got ..." on the next line.
std::string both_texts(const std::string& expected, const std::string& actual);

}  // namespace crosscheck::library
