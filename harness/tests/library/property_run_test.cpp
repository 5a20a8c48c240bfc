// Outside crosscheck's namespace, as the frames of that are not the user's.
#include "crosscheck/gtest.hpp"
#include "harness/core/os/shared.hpp"
#include "harness/core/support/hash.hpp"
#include "harness/tests/library/own_corpus.hpp"

namespace {

using PropertyRunTest = OwnCorpus;

// Almost every first failure is at a large number, and a small one fails in the second way.
std::string shrunk_between(void (*large)(), void (*small)()) {
  return crosscheck::check("p",
                           [=] {
                             *rc::gen::resize(100, rc::gen::inRange(0, 1'000'000)) >= 10 ? large()
                                                                                         : small();
                           })
      .report();
}

__attribute__((noinline)) void stop_here() { std::abort(); }
__attribute__((noinline)) void stop_there() {
  std::fflush(stdout);
  std::abort();
}

TEST_F(PropertyRunTest, OneCrashDoesNotShrinkIntoAnother) {
  const std::string report = shrunk_between(stop_here, stop_there);
  EXPECT_TRUE(says(report, "draw 1 = 10\n"));
  EXPECT_TRUE(says(report, "stop_here()"));
}

TEST_F(PropertyRunTest, OneExceptionDoesNotShrinkIntoAnother) {
  EXPECT_TRUE(
      says(shrunk_between([] { throw std::length_error(""); }, [] { throw std::domain_error(""); }),
           "draw 1 = 10\n"));
}

TEST_F(PropertyRunTest, OneAssertionDoesNotShrinkIntoAnother) {
  const auto first = [] { RC_FAIL("no"); };
  const auto second = [] { RC_FAIL("no"); };
  EXPECT_TRUE(says(shrunk_between(first, second), "draw 1 = 10\n"));
}

TEST_F(PropertyRunTest, AMessageThatEndsLikeAPlaceDoesNotStopShrinking) {
  const auto property = [](int a) {
    return a < 10 ? std::string() : std::to_string(a) + " has:\nno";
  };
  EXPECT_TRUE(says(crosscheck::check("p", property).report(), "= 10\n"));
}

TEST_F(PropertyRunTest, AFailedAllocationIsOutOfMemory) {
  const std::string report = crosscheck::check("p", [](int a) {
                               if (a >= 10) throw std::bad_alloc();
                             }).report();
  EXPECT_TRUE(says(report, "memory after"));
  EXPECT_TRUE(says(report, "= 10\n"));
}

TEST_F(PropertyRunTest, TheLogFollowsAFrameworksAssertionWhateverThatSays) {
  const std::string report = crosscheck::check("p", [] {
                               RC_LOG() << "logged";
                               ADD_FAILURE() << "heard";
                               throw std::runtime_error("Log:\nnoise");
                             }).report();
  EXPECT_TRUE(says(report, "logged"));
  EXPECT_FALSE(says(report, "noise"));
}

TEST_F(PropertyRunTest, TheSecondRunHasTheWorkersCasesInTheirOrder) {
  const crosscheck::Shared<std::uint64_t> hashes(2);
  const pid_t test = getpid();
  const auto property = [&](const std::vector<std::string>& words, std::int64_t number) {
    std::uint64_t& hash = hashes[getpid() == test ? 1 : 0];
    hash = crosscheck::hash_text(rc::toString(words), crosscheck::mix(hash, number));
  };
  EXPECT_TRUE(crosscheck::check("p", property, crosscheck::cases(500)));
  EXPECT_NE(hashes[0], 0);
  EXPECT_EQ(hashes[0], hashes[1]);
}

TEST_F(PropertyRunTest, WhatOneCaseSaysIsNotHeardAgainInTheNext) {
  const auto property = [] {
    const int kind = *rc::gen::inRange(0, 40);
    RC_PRE(kind != 1);
    if (kind == 2) GTEST_SKIP();
    if (kind < 13) RC_TAG("low");
  };
  const auto result =
      crosscheck::check("p", property, crosscheck::exhaustive(), crosscheck::at_least(100, "low"));
  EXPECT_TRUE(says(result.report(), "11 of 38 cases had the tag"));
}

TEST_F(PropertyRunTest, AnAssertionBetweenTwoCasesOfTheSecondRunFails) {
  const auto at_its_end = [test = getpid()](void*) { EXPECT_NE(getpid(), test) << "too late"; };
  const rc::Gen<int> gen = [&](const rc::Random&, int) {
    return rc::shrinkable::lambda(
        [held = std::shared_ptr<void>(nullptr, at_its_end)] { return 1; });
  };
  const auto result = crosscheck::check(
      "p", [&] { RC_ASSERT(*gen == 1); }, crosscheck::cases(5));
  EXPECT_FALSE(result);
  EXPECT_TRUE(says(result.report(), "too late"));
}

TEST_F(PropertyRunTest, WhatADrawPointsToLastsAsLongAsItsCase) {
  const auto property = [] {
    const auto pointing = [] {
      return rc::gen::exec([own = std::make_shared<int>()] { return std::weak_ptr(own); });
    };
    const std::weak_ptr first = *pointing();
    const std::weak_ptr second = pointing().operator*();
    *rc::gen::inRange(0, 10);
    RC_ASSERT(!first.expired() && !second.expired());
  };
  EXPECT_TRUE(rc::check(property));
  EXPECT_TRUE(crosscheck::check("p", property, crosscheck::cases(200)));
}

struct Points : rc::state::Command<int, int> {
  static rc::Gen<std::weak_ptr<int>> pointing() {
    return rc::gen::exec([own = std::make_shared<int>()] { return std::weak_ptr(own); });
  }
  void run(const int& /*model*/, int& /*real*/) const override { RC_ASSERT(lasted); }

  std::weak_ptr<int> first = *pointing();
  std::weak_ptr<int> second = pointing().operator*();
  bool lasted = !first.expired() && !second.expired();
};

TEST_F(PropertyRunTest, WhatACommandsDrawPointsToLastsAsLongAsItsConstructor) {
  const auto property = [] {
    int real = 0;
    rc::state::check(0, real, rc::state::gen::execOneOfWithArgs<Points>());
  };
  EXPECT_TRUE(rc::check(property));
  EXPECT_TRUE(crosscheck::check("p", property, crosscheck::cases(200)));
}

TEST_F(PropertyRunTest, ADrawMayBeOfATypeThatCannotBeCopiedOrPutInAnOptional) {
  const auto result = crosscheck::check("p", [] {
    const std::optional<int> none = *rc::gen::just(std::nullopt);
    RC_ASSERT(**rc::gen::makeUnique<int>(rc::gen::inRange(0, 100)) < none.value_or(10));
  });
  EXPECT_TRUE(says(result.report(), "10 < 10"));
}

TEST_F(PropertyRunTest, AFailedAssertionOfRapidChecksShowsItsPlaceAndOperands) {
  const std::string report = crosscheck::check("p", [](int a) { RC_ASSERT_FALSE(a > 9); }).report();
  EXPECT_TRUE(says(report, "property_run_test.cpp:" + std::to_string(__LINE__ - 1)));
  EXPECT_TRUE(says(report, "RC_ASSERT_FALSE(a > 9)"));
  EXPECT_TRUE(says(report, "10 > 9"));
}

}  // namespace
