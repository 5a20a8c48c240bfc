// Compares the answers of variants, and says how they differ. Not part of the public interface.
#pragma once

#include "crosscheck/detail/property.hpp"

namespace crosscheck::detail {

// An answer, in the forms in which it can be shown.
struct AnswerForms {
  std::string printed;
  std::string precise;  // With every digit of its reals.
  nlohmann::json json;  // Null if it has no such form.
};

std::string answer_text(const AnswerForms& answer);
// Both answers, and for long ones the first place where they differ by more than the tolerance.
std::string difference_text(const AnswerForms& expected, const AnswerForms& actual,
                            double tolerance);
// Reals may differ by this absolute or relative error. All else must be equal.
bool is_within(const nlohmann::json& expected, const nlohmann::json& actual, double tolerance);

// Of the exception that is being handled.
struct Exception {
  std::string type;
  std::string text;
};
Exception current_exception();

template <class Out>
AnswerForms forms_of(const Out& answer) {
  std::ostringstream precise;
  precise.precision(
      std::numeric_limits<
          std::conditional_t<std::is_same_v<Out, long double>, long double, double>>::max_digits10);
  rc::show(answer, precise);
  AnswerForms forms{rc::toString(answer), precise.str(), nullptr};
  if constexpr (can_save<Out>()) forms.json = detail::save(answer);
  return forms;
}

template <class T>
using Equality = decltype(std::declval<const T&>() == std::declval<const T&>());

template <class T>
constexpr bool has_equality() {
  // A container declares == whether or not its items have one.
  if constexpr (kIsContainer<T> && !has_own_json<T>())
    return kCompiles<void, Equality, T> && kCompiles<void, Equality, typename T::value_type>;
  return kCompiles<void, Equality, T>;
}

struct Equal {
  template <class Out>
  bool operator()(const Out& expected, const Out& actual) const {
    // A NaN equals nothing, not even itself.
    const auto is_itself = [](const Out& one) { return std::equal_to<Out>()(one, one); };
    return actual == expected || (!is_itself(actual) && !is_itself(expected) &&
                                  forms_of(actual).precise == forms_of(expected).precise);
  }
};

struct Within {
  double tolerance;

  template <class Out>
  bool operator()(const Out& expected, const Out& actual) const {
    if constexpr (has_equality<Out>()) {
      if (Equal()(expected, actual)) return true;
    }
    if constexpr (std::is_floating_point_v<Out>) {
      return is_within(static_cast<double>(expected), static_cast<double>(actual), tolerance);
    } else if constexpr (can_save<Out>()) {
      const nlohmann::json wanted = detail::save(expected);
      const nlohmann::json got = detail::save(actual);
      // A to_json that drops a member must not hide a difference in it.
      if constexpr (has_equality<Out>()) {
        if (!Equal()(load<Out>(wanted), expected) || !Equal()(load<Out>(got), actual)) return false;
      }
      return is_within(wanted, got, tolerance);
    }
    return false;
  }
};

template <class Same>
double tolerance_of(const Same& /*same*/) {
  return 0;
}
inline double tolerance_of(const Within& same) { return same.tolerance; }

// One case of agree() or compare(). To throw what the oracle throws is to agree with it.
// `variant(i)` gives an answer, `show(answer)` its forms, and `same(expected, actual)` a verdict.
template <class Oracle, class Variant, class Same, class Show>
void compare_answers(Oracle oracle, std::size_t variants, Variant variant, Same& same, Show show,
                     double tolerance) {
  std::optional<decltype(oracle())> expected;
  Exception thrown;
  begin_oracle();
  try {
    expected.emplace(oracle());
  } catch (...) {
    rethrow_if_rapidchecks();
    thrown = detail::current_exception();
    note_oracle_threw();
  }
  for (std::size_t i = 0; i < variants; ++i) {
    if (!begin_variant(i)) continue;
    decltype(expected) actual;
    try {
      actual.emplace(variant(i));
    } catch (...) {
      // One variant's precondition must not keep the case from the others.
      if (is_discard()) {
        note_declined(i);
        continue;
      }
      rethrow_if_rapidchecks();
      if (expected) throw;
      const Exception own = detail::current_exception();
      if (own.type == thrown.type) continue;
      fail_case("expected " + thrown.text + "\ngot      " + own.text);
    }
    if (!expected)
      fail_case("expected " + thrown.text + "\ngot      " + answer_text(show(*actual)));
    if (!same(std::as_const(*expected), std::as_const(*actual)))
      fail_case(difference_text(show(*expected), show(*actual), tolerance));
  }
}

}  // namespace crosscheck::detail
