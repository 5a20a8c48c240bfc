// Properties over any rc::Gen, in a GoogleTest program. See docs/library.md.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "crosscheck/detail/property.hpp"
#include "crosscheck/problem.hpp"

// Written as RC_GTEST_PROP is.
#define CROSSCHECK_PROPERTY(Suite, Name, Arguments)                                          \
  static void crosscheck_##Suite##_##Name Arguments;                                         \
  TEST(Suite, Name) {                                                                        \
    ::crosscheck::detail::check_property(                                                    \
        {::crosscheck::detail::with_drawn_arguments(&crosscheck_##Suite##_##Name), __FILE__, \
         __LINE__, #Arguments});                                                             \
  }                                                                                          \
  static void crosscheck_##Suite##_##Name Arguments

// Written as RC_GTEST_FIXTURE_PROP is, and the test has the same name.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define CROSSCHECK_FIXTURE_PROPERTY(Fixture, Name, Arguments)                                  \
  class Crosscheck_##Fixture##_##Name : public Fixture {                                       \
   public:                                                                                     \
    void crosscheck_set_up() { SetUp(); }                                                      \
    void crosscheck_check Arguments;                                                           \
    void crosscheck_tear_down() { TearDown(); }                                                \
    void TestBody() override {}                                                                \
  };                                                                                           \
  TEST(Fixture##_RapidCheck, Name) {                                                           \
    ::crosscheck::detail::check_property(                                                      \
        {::crosscheck::detail::with_fixture(&Crosscheck_##Fixture##_##Name::crosscheck_check), \
         __FILE__, __LINE__, #Arguments});                                                     \
  }                                                                                            \
  void Crosscheck_##Fixture##_##Name::crosscheck_check Arguments
// NOLINTEND(bugprone-macro-parentheses)

namespace crosscheck {

// Inside a test: requires each variant to give what the oracle gives. Answers are compared with ==.
template <class In, class Oracle,
          class Out = std::decay_t<std::invoke_result_t<Oracle&, const In&>>>
void agree(const rc::Gen<In>& inputs, Oracle oracle,
           const std::vector<std::type_identity_t<Candidate<In, Out>>>& variants,
           const char* file = __builtin_FILE(), int line = __builtin_LINE()) {
  if (variants.empty()) ADD_FAILURE_AT(file, line) << "agree() was given no variant";
  static_cast<void>(detail::kCodecOffered<In>);
  for (const Candidate<In, Out>& variant : variants) {
    const auto check = [&] {
      const In input = *inputs;
      detail::now_running("the oracle");
      const Out expected = oracle(input);
      detail::now_running(variant.name.c_str());
      const Out actual = variant.solve(input);
      // A NaN equals nothing, not even itself.
      const auto is_itself = [](const Out& one) { return std::equal_to<Out>()(one, one); };
      if (!(actual == expected) && (is_itself(actual) || is_itself(expected) ||
                                    rc::toString(actual) != rc::toString(expected)))
        detail::fail_case("expected " + rc::toString(expected) + "\ngot      " +
                          rc::toString(actual));
    };
    detail::check_property({check, file, line, "(In input)", variant.name});
  }
}

}  // namespace crosscheck
