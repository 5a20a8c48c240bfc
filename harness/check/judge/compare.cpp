#include "harness/check/judge/compare.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <cmath>
#include <deque>

#include "harness/core/support/text.hpp"
#include "harness/programs/run/method.hpp"

namespace crosscheck {
namespace {

// Takes the next token off the text. It is empty at the end.
std::string_view take_token(std::string_view& text, const std::string& separators) {
  const auto separates = [&](char c) { return is_space(c) || separators.contains(c); };
  const char* start = std::find_if_not(text.data(), text.data() + text.size(), separates);
  const char* end = std::find_if(start, text.data() + text.size(), separates);
  text.remove_prefix(end - text.data());
  return {start, end};
}

std::optional<double> finite_number(std::string_view token) {
  if (token.starts_with('+') && !token.starts_with("+-")) token.remove_prefix(1);
  const auto value = read_number<double>(token);
  return value && std::isfinite(*value) ? value : std::nullopt;
}

bool is_integer(std::string_view token) {
  return token.find_first_not_of("+-0123456789") == std::string_view::npos;
}

// Without spaces at the ends of lines, or blank lines at the end.
std::string tidy_lines(std::string_view text) {
  std::string tidy;
  for (const std::string_view line : split_lines(text))
    tidy.append(line.substr(0, line.find_last_not_of(" \t\r") + 1)) += '\n';
  return tidy.erase(tidy.find_last_not_of('\n') + 1);
}

// As 1.0 and 1, or inf and Infinity. An integer is not rounded to a double.
bool spell_one_number(std::string_view a, std::string_view b) {
  const auto value = [](std::string_view token) -> std::optional<long double> {
    const auto real = read_number<double>(token);
    if (!real) return std::nullopt;
    return is_integer(token) ? std::strtold(std::string(token).c_str(), nullptr) : *real;
  };
  const auto x = value(a);
  const auto y = value(b);
  return x && y && !(is_integer(a) && is_integer(b)) &&
         (*x == *y || (std::isnan(*x) && std::isnan(*y)));
}

bool same_token(std::string_view expected, std::string_view actual, const AnswerRules& rules,
                char kind = 0) {
  if (expected == actual) return true;
  const std::string lower = lower_case(std::string(expected));
  if ((rules.ignore_case || std::ranges::contains(rules.any_case, lower)) &&
      lower == lower_case(std::string(actual)))
    return true;
  if (kind == kOfString) return false;
  if (kind == kOfNumber && spell_one_number(expected, actual)) return true;
  const std::optional<double> tolerance = rules.tolerance;
  if (!tolerance || (rules.reals_only && is_integer(expected) && is_integer(actual))) return false;
  const auto wanted = finite_number(expected);
  const auto given = finite_number(actual);
  // The slack covers the rounding of an error that is exactly the tolerance.
  return wanted && given &&
         std::abs(*wanted - *given) <=
             (*tolerance + 1e-15) * std::max(rules.shares[0], rules.shares[1] * std::abs(*wanted));
}

}  // namespace

bool AnswerRules::same(std::string_view expected, std::string_view actual, std::string* doubt,
                       std::string_view kinds) const {
  if (expected == actual || exact) return expected == actual;
  if (lines) return tidy_lines(expected) == tidy_lines(actual);
  for (std::size_t index = 0;; ++index) {
    const auto spaces = [](std::string_view text) {
      return std::string_view(text.begin(), std::ranges::find_if_not(text, is_space));
    };
    if (keeps_spaces && spaces(expected) != spaces(actual)) return false;
    const std::string_view wanted = take_token(expected, separators);
    const std::string_view given = take_token(actual, separators);
    if (!same_token(wanted, given, *this, index < kinds.size() ? kinds[index] : '\0')) return false;
    if (doubt != nullptr && wanted != given && is_integer(wanted) && is_integer(given) &&
        wanted.substr(std::min(wanted.find_first_not_of("+-0"), wanted.size())) !=
            given.substr(std::min(given.find_first_not_of("+-0"), given.size())))
      *doubt = fmt::format(
          "float_tolerance let the integer {} pass for {}; if integers must be exact, use a "
          "checker",
          quote(given), quote(wanted));
    if (wanted.empty()) return true;
  }
}

std::string AnswerRules::difference(std::string_view expected, std::string_view actual) const {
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
    if (!same_token(wanted, given, *this)) {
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
    if (wanted.empty())
      return lines || keeps_spaces ? "the tokens are right, but the spaces or line breaks differ"
                                   : "";
    before.push_back(wanted);
    if (before.size() > 4) before.pop_front();
  }
}

}  // namespace crosscheck
