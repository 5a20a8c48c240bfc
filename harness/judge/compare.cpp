#include "harness/judge/compare.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <charconv>
#include <cmath>
#include <deque>

#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

// Takes the next token off the text. It is empty at the end.
std::string_view take_token(std::string_view& text, const std::string& separators) {
  const auto separates = [&](char c) {
    return is_space(c) || separators.find(c) != std::string::npos;
  };
  const char* start = std::find_if_not(text.data(), text.data() + text.size(), separates);
  const char* end = std::find_if(start, text.data() + text.size(), separates);
  text.remove_prefix(end - text.data());
  return {start, end};
}

std::optional<double> finite_number(std::string_view token) {
  if (token.starts_with('+') && !token.starts_with("+-")) token.remove_prefix(1);
  double value = 0;
  const auto [end, error] = std::from_chars(token.data(), token.data() + token.size(), value);
  return error == std::errc() && end == token.data() + token.size() && std::isfinite(value)
             ? std::optional(value)
             : std::nullopt;
}

bool same_token(std::string_view expected, std::string_view actual,
                std::optional<double> tolerance) {
  if (expected == actual || !tolerance) return expected == actual;
  const auto wanted = finite_number(expected);
  const auto given = finite_number(actual);
  // The slack covers the rounding of an error that is exactly the tolerance.
  return wanted && given &&
         std::abs(*wanted - *given) <= (*tolerance + 1e-15) * std::max(1.0, std::abs(*wanted));
}

}  // namespace

bool Comparison::same(std::string_view expected, std::string_view actual) const {
  if (expected == actual || exact) return expected == actual;
  while (true) {
    const std::string_view wanted = take_token(expected, separators);
    if (!same_token(wanted, take_token(actual, separators), tolerance)) return false;
    if (wanted.empty()) return true;
  }
}

std::string Comparison::difference(std::string_view expected, std::string_view actual) const {
  if (exact) {
    const auto at = static_cast<std::size_t>(
        std::mismatch(expected.begin(), expected.end(), actual.begin(), actual.end()).first -
        expected.begin());
    return fmt::format("byte {} differs: expected {}, got {}", at + 1,
                       quote(expected.substr(at, 20)), quote(actual.substr(at, 20)));
  }
  const char* const start = expected.data();
  std::deque<std::string_view> before;
  for (std::size_t index = 1;; ++index) {
    const std::string_view wanted = take_token(expected, separators);
    const std::string_view given = take_token(actual, separators);
    if (!same_token(wanted, given, tolerance)) {
      const auto show = [](std::string_view token) {
        return token.empty() ? "the end" : quote(token);
      };
      return fmt::format(
          "token {} (line {}) differs{}: expected {}, got {}", index,
          1 + std::count(start, wanted.empty() && index > 1 ? before.back().data() : wanted.data(),
                         '\n'),
          index == 1 ? "" : ", after " + quote(join({before.begin(), before.end()}, " ")),
          show(wanted), show(given));
    }
    if (wanted.empty()) return "";
    before.push_back(wanted);
    if (before.size() > 4) before.pop_front();
  }
}

}  // namespace crosscheck
