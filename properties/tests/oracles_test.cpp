// The samples pin every oracle, and each shortcut is checked against the oracle that has none.
#include <gtest/gtest.h>

#include "harness/check/search/scheduler.hpp"
#include "oracles/fireball/oracle.hpp"
#include "oracles/lucky/oracle.hpp"
#include "properties/fireball/generators.hpp"
#include "properties/fireball/story.hpp"
#include "properties/problems.hpp"
#include "solvers/fireball/faulty/slips.hpp"
#include "solvers/lucky/faulty/slips.hpp"

namespace {

template <class In>
void for_generated(const crosscheck::AnyProblem& problem, const char* profile,
                   const std::vector<std::string>& where,
                   const std::function<void(const In&)>& check) {
  const crosscheck::LoadedProblem loaded = crosscheck::built_in_problem(problem);
  crosscheck::Scheduler search(
      loaded,
      narrowed(loaded.manifest.profile(profile).spec, crosscheck::snippets_of(where, "test")), {});
  for (std::uint64_t i = 0; i < 1000 && !testing::Test::HasFailure(); ++i) {
    const crosscheck::Case& input = search.offer(i);
    SCOPED_TRACE(input.text());
    check(*static_cast<const In*>(input.typed()));
  }
}

TEST(FireballOracles, GiveTheSamples) {
  const std::vector<fireball::Fireball> pair{{1, 1, 5, 2, 2}, {1, 4, 7, 1, 6}};
  const std::vector<std::pair<fireball::Input, std::string>> samples{
      {{4, 1, pair}, "8"},
      {{4, 2, pair}, "8"},
      {{4, 3, pair}, "0"},
      {{7,
        3,
        {{1, 3, 5, 2, 4}, {2, 3, 5, 2, 6}, {5, 2, 9, 1, 7}, {6, 2, 1, 3, 5}, {4, 4, 2, 4, 2}}},
       "9"},
      {{4, 3, {{1, 3, 25, 2, 4}, {4, 2, 5, 1, 7}, {3, 4, 11, 3, 2}}}, "13"}};
  for (const auto& [input, answer] : samples) {
    EXPECT_EQ(fireball::oracle(input), answer);
    EXPECT_EQ(fireball::literal_oracle(input), answer);
  }
}

TEST(FireballOracles, TheShortcutChangesNothing) {
  for_generated<fireball::Input>(
      fireball::problem(), "wide", {"N <= 7", "K <= 120"}, [](const fireball::Input& input) {
        EXPECT_EQ(fireball::oracle(input), fireball::literal_oracle(input));
      });
}

TEST(FireballSlips, ArePlantedInARightSolver) {
  for_generated<fireball::Input>(
      fireball::problem(), "default", {}, [](const fireball::Input& input) {
        const auto mass = static_cast<std::uint64_t>(slipped(fireball::Slip::None, input, nullptr));
        EXPECT_EQ(std::to_string(mass), fireball::oracle(input));
      });
}

TEST(LuckySlips, ArePlantedInARightSolver) {
  for_generated<lucky::Matrix>(lucky::problem(), "default", {}, [](const lucky::Matrix& matrix) {
    EXPECT_TRUE(slipped(lucky::Slip::None, matrix) == lucky::oracle(matrix));
  });
}

TEST(FireballOracles, AreExactBeyond64Bits) {
  const fireball::Input convoy{
      3,
      1'000'000'000'000'000'000,
      {{1, 1, INT64_MAX, INT64_MAX, 2}, {2, 1, INT64_MAX, 1, 2}, {3, 1, INT64_MAX, 5, 6}}};
  EXPECT_EQ(fireball::oracle(convoy), "27670116110564327421");
}

TEST(FireballOracles, AddingNToOneSpeedCanMatter) {
  fireball::Input input{5, 2, {{1, 1, 50, 3, 2}, {1, 2, 50, 2, 2}}};
  const std::string before = fireball::oracle(input);
  input.fireballs[0].speed += 5;
  EXPECT_EQ(before, "80");
  EXPECT_EQ(fireball::oracle(input), "64");
}

TEST(FireballFamilies, ConvoyNeverMergesAndBurstFillsTheGridFourTimes) {
  const auto grid = [](fireball::Family family) {
    return full_grid(family, 50, 1000, 1000)(rc::Random(1)).value();
  };
  EXPECT_TRUE(fireball::merges_of(grid(fireball::Family::Convoy), 1).empty());
  std::size_t peak = 0;
  follow(
      grid(fireball::Family::Burst), [](const fireball::Merge&) {},
      [&](std::int64_t, auto actors) {
        peak = std::max(peak, actors.size());
        return true;
      });
  EXPECT_EQ(peak, 10'000U);
}

TEST(LuckyOracles, GiveTheSamples) {
  const std::vector<std::pair<lucky::Matrix, lucky::Cells>> samples{
      {{4, 4, {5, 3, 7, 3, 4, 2, 67, 2, 2, 32, 7, 4, 2, 9, 45, 23}}, {}},
      {{3, 3, {3, 7, 8, 9, 11, 13, 15, 16, 17}}, {{2, 0, 15}}},
      {{3, 4, {1, 10, 4, 2, 9, 3, 8, 7, 15, 16, 17, 12}}, {{2, 3, 12}}},
      {{2, 2, {7, 8, 1, 2}}, {{0, 0, 7}}},
      {{2, 2, {1, 4, 2, 3}}, {{1, 0, 2}}},
      {{2, 2, {2, 2, 3, 1}}, {{0, 1, 2}}},
      {{2, 2, {1, 1, 1, 1}}, {{0, 0, 1}, {0, 1, 1}, {1, 0, 1}, {1, 1, 1}}}};
  for (const auto& [matrix, cells] : samples) {
    EXPECT_TRUE(lucky::oracle(matrix) == cells);
    EXPECT_TRUE(lucky::literal_oracle(matrix) == cells);
  }
}

TEST(LuckyOracles, TheShortcutChangesNothing) {
  for_generated<lucky::Matrix>(
      lucky::problem(), "wide", {"R, C <= 12"}, [](const lucky::Matrix& matrix) {
        EXPECT_TRUE(lucky::oracle(matrix) == lucky::literal_oracle(matrix));
      });
}

}  // namespace
