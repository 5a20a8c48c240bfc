// Properties and variants in a GoogleTest program. See docs/library.md.
#pragma once

#include <gtest/gtest.h>

#include "crosscheck/check.hpp"
#include "crosscheck/detail/gtest_adapter.hpp"
#if __cplusplus >= 202002L
#include "crosscheck/problem.hpp"
#endif

#define CROSSCHECK_HEARS_GTEST 1

// Written as RC_GTEST_PROP is.
#define CROSSCHECK_PROPERTY(Suite, Name, Arguments)                     \
  static void crosscheck_##Suite##_##Name Arguments;                    \
  TEST(Suite, Name) {                                                   \
    ::crosscheck::detail::check_as_test(#Arguments, __FILE__, __LINE__, \
                                        &crosscheck_##Suite##_##Name);  \
  }                                                                     \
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
  GTEST_TEST_(Fixture##_RapidCheck, Name, ::crosscheck::detail::SuiteOf<Fixture>,              \
              ::testing::internal::GetTestTypeId()) {                                          \
    ::crosscheck::detail::check_as_test(                                                       \
        #Arguments, __FILE__, __LINE__,                                                        \
        ::crosscheck::detail::with_fixture(&Crosscheck_##Fixture##_##Name::crosscheck_check)); \
  }                                                                                            \
  void Crosscheck_##Fixture##_##Name::crosscheck_check Arguments

// Written as RC_GTEST_TYPED_FIXTURE_PROP is, after a TYPED_TEST_SUITE. The test has the same name.
#define CROSSCHECK_TYPED_FIXTURE_PROPERTY(Fixture, Name, Arguments)        \
  template <class TypeParam>                                               \
  class Crosscheck_##Fixture##_##Name : public Fixture<TypeParam> {        \
   public:                                                                 \
    void crosscheck_set_up() { this->SetUp(); }                            \
    void crosscheck_check Arguments;                                       \
    void crosscheck_tear_down() { this->TearDown(); }                      \
    void TestBody() override {}                                            \
  };                                                                       \
  TYPED_TEST(Fixture, Name) {                                              \
    ::crosscheck::detail::check_as_test(                                   \
        #Arguments, __FILE__, __LINE__,                                    \
        ::crosscheck::detail::with_fixture(                                \
            &Crosscheck_##Fixture##_##Name<TypeParam>::crosscheck_check)); \
  }                                                                        \
  template <class TypeParam>                                               \
  void Crosscheck_##Fixture##_##Name<TypeParam>::crosscheck_check Arguments
// NOLINTEND(bugprone-macro-parentheses)
