// What the programs for Catch2 and doctest have, and mocks, fixtures and parameters.
#include "crosscheck/gtest.hpp"

#include <gmock/gmock.h>

#include <filesystem>

#include "harness/tests/library/programs/frameworks/shared.hpp"

#define SOFT EXPECT_TRUE
#define HARD ASSERT_TRUE
#include "harness/tests/library/programs/frameworks/table.inc"

namespace {

TEST(row, Runs) { run_row(); }
TEST(one, Runs) { run_sites("one"); }
TEST(two, Runs) { run_sites("two"); }

class Parts : public testing::TestWithParam<std::string> {};
TEST_P(Parts, Runs) { run_sites(GetParam()); }

std::vector<std::string> part_names() {
  std::vector<std::string> names;
  for (const char part : setting("PARTS")) names.push_back({'p', part});
  return names;
}
INSTANTIATE_TEST_SUITE_P(parts, Parts, testing::ValuesIn(part_names()));
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(Parts);

struct Sink {
  MOCK_METHOD(void, put, (int));
};

class Mocks : public testing::Test {
 protected:
  void TearDown() override { EXPECT_EQ(errors, 0); }
  testing::StrictMock<Sink> sink;
  int errors = 0;
};

TEST_F(Mocks, BrokenByACallThatIsNotMade) {
  PROPERTY([&](int a) {
    EXPECT_CALL(sink, put(a)).RetiresOnSaturation();
    if (a <= 50) sink.put(a);
  });
}

TEST_F(Mocks, BrokenInACaseThatIsSkipped) {
  PROPERTY([&](int a) {
    EXPECT_CALL(sink, put(a)).RetiresOnSaturation();
    if (a < 0) GTEST_SKIP();
    sink.put(a);
  });
}

TEST_F(Mocks, BrokenByACallTooMany) {
  EXPECT_CALL(sink, put).Times(testing::AtMost(99));
  PROPERTY([&](int a) { sink.put(a); });
}

TEST_F(Mocks, BrokenInTearDownByALateCase) {
  int cases = 0;
  PROPERTY([&](int) { errors += ++cases == 100 ? 1 : 0; });
}

TEST_F(Mocks, SoundWithAnExpectationFromOutside) {
  EXPECT_CALL(sink, put).Times(100);
  PROPERTY([&](int a) { sink.put(a); });
}

TEST_F(Mocks, SoundWithAnExpectationInEachCase) {
  PROPERTY([&](int a) {
    EXPECT_CALL(sink, put(a)).RetiresOnSaturation();
    sink.put(a);
  });
}

TEST(Scratch, IsTheWorkingFolder) {
  namespace fs = std::filesystem;
  fs::create_directory("scratch");
  fs::current_path("scratch");
  run_site('a');
  fs::current_path("..");
  fs::remove_all("scratch");
}

}  // namespace
