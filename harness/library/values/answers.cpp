// Says how two answers differ.
#include <fmt/format.h>

#include "crosscheck/detail/answers.hpp"
#include "harness/core/isolation/cause.hpp"
#include "harness/core/support/text.hpp"
#include "harness/library/values/codecs.hpp"

namespace crosscheck::library {
namespace {

constexpr std::size_t kShortAnswer = 60;
constexpr std::size_t kShownOfAnswer = 400;
constexpr std::size_t kContext = 20;

std::string cut_short(const std::string& text) {
  return text.size() <= kShownOfAnswer
             ? text
             : fmt::format("{}... ({} characters)", text.substr(0, kShownOfAnswer),
                           with_commas(text.size()));
}

std::string text_difference(const std::string& expected, const std::string& actual) {
  const std::size_t at = std::ranges::mismatch(expected, actual).in1 - expected.begin();
  const std::size_t from = at - std::min(at, kContext);
  return fmt::format("character {}: expected {}, got {}", at,
                     quote(expected.substr(from, 2 * kContext)),
                     quote(actual.substr(from, 2 * kContext)));
}

// Such as "[3].x: expected 1, got 2". Nothing if they match.
std::optional<std::string> first_difference(const nlohmann::json& expected,
                                            const nlohmann::json& actual, double tolerance) {
  if (expected.is_number_float() && actual.is_number_float()) {
    const double wanted = expected;
    const double error = std::abs(actual.get<double>() - wanted);
    if (std::isfinite(error) && error <= tolerance * std::max(1.0, std::abs(wanted)))
      return std::nullopt;
  } else if (expected.is_array() && actual.is_array()) {
    const std::size_t shared = std::min(expected.size(), actual.size());
    for (std::size_t i = 0; i < shared; ++i) {
      if (const auto inner = first_difference(expected[i], actual[i], tolerance))
        return fmt::format("[{}]{}", i, *inner);
    }
    if (expected.size() == actual.size()) return std::nullopt;
    return fmt::format("[{}]: expected {}, got {}", shared, counted(expected.size(), "item"),
                       with_commas(actual.size()));
  } else if (expected.is_object() && actual.is_object() && expected.size() == actual.size()) {
    for (const auto& item : expected.items()) {
      if (const auto inner =
              first_difference(item.value(), actual.value(item.key(), nlohmann::json()), tolerance))
        return fmt::format(".{}{}", item.key(), *inner);
    }
    return std::nullopt;
  }
  if (expected == actual) return std::nullopt;
  if (expected.is_string() && actual.is_string()) return " " + text_difference(expected, actual);
  return fmt::format(": expected {}, got {}", cut_short(json_text_of(expected)),
                     cut_short(json_text_of(actual)));
}

}  // namespace

}  // namespace crosscheck::library

namespace crosscheck::detail {

using namespace library;

std::string answer_text(const AnswerForms& answer) {
  return best_text(answer.printed, answer.precise,
                   answer.json.is_null() ? "" : json_text_of(answer.json));
}

std::string difference_text(const AnswerForms& expected, const AnswerForms& actual,
                            double tolerance) {
  const std::string wanted = answer_text(expected);
  const std::string got = answer_text(actual);
  std::string text = fmt::format("expected {}\ngot      {}", cut_short(wanted), cut_short(got));
  if (wanted == got) return text + "\nthey differ in a way that printing them does not show";
  const auto place = first_difference(expected.json, actual.json, tolerance);
  if (std::max(wanted.size(), got.size()) <= kShortAnswer &&
      !(place && expected.json.is_structured() && expected.json.size() > 3))
    return text;
  return text + "\nfirst difference at " +
         (place ? std::string(trim(*place)) : text_difference(wanted, got));
}

bool is_within(const nlohmann::json& expected, const nlohmann::json& actual, double tolerance) {
  return !first_difference(expected, actual, tolerance);
}

Exception current_exception() {
  const Thrown thrown = current_thrown();
  return {thrown.type,
          "exception " + thrown.type + (thrown.what.empty() ? "" : ":\n" + thrown.what)};
}

}  // namespace crosscheck::detail
