// Outside crosscheck's namespace, as the frames of that are not the user's.
#include "crosscheck/gtest.hpp"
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

}  // namespace
