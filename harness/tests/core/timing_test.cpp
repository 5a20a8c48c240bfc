#include "crosscheck/dice.hpp"
#include "harness/core/timing/speed_table.hpp"
#include "harness/tests/support.hpp"

namespace crosscheck {
namespace {

// The ratio of two solvers on a machine whose runs vary by a third, and that slows down as it goes.
Ratio simulated_ratio(double true_ratio, std::uint64_t seed) {
  Dice dice{rc::Random(seed)};
  double slowdown = 1;
  const auto run = [&](std::size_t solver) {
    return (slowdown *= 1.01) * (solver == 0 ? 1 : true_ratio) *
           static_cast<double>(dice.between(85, 115));
  };
  const std::vector<Rounds> rounds = time_in_turns(2, run, 1, [] { return 0.0; });
  return ratio_of(rounds[1], rounds[0]);
}

TEST(Timing, ASolverTiesWithItselfAndNotWithASlowerOne) {
  int ties = 0;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    ties += simulated_ratio(1, seed).tie ? 1 : 0;
    const Ratio slower = simulated_ratio(1.3, seed);
    EXPECT_FALSE(slower.tie);
    EXPECT_NEAR(slower.value, 1.3, 0.15);
  }
  EXPECT_GE(ties, 196);
}

TEST(Timing, ASteadyButSmallDifferenceIsATie) {
  EXPECT_TRUE(ratio_of(Rounds(41, 1.04), Rounds(41, 1)).tie);
  EXPECT_FALSE(ratio_of(Rounds(9, 1.06), Rounds(9, 1)).tie);
}

TEST(Timing, WithNoTimeThereAreStillNineRoundsInChangingOrder) {
  std::string order;
  const auto run = [&](std::size_t solver) {
    order += std::to_string(solver);
    return 1.0;
  };
  EXPECT_EQ(time_in_turns(2, run, 0, [] { return 0.0; })[0].size(), 9U);
  std::set<std::string> rounds;
  for (std::size_t at = 2; at < order.size(); at += 2) rounds.insert(order.substr(at, 2));
  EXPECT_EQ(rounds, (std::set<std::string>{"01", "10"}));
}

TEST(Timing, TheTableGivesGrowthSpreadAndAVerdict) {
  const SpeedTable table{{"linear", "square"},
                         0,
                         "size",
                         {{"10", 10, {Rounds(9, 1), Rounds(9, 1)}, {0, 0}},
                          {"100", 100, {Rounds(9, 10), Rounds(9, 100)}, {0, 7}}}};
  EXPECT_TRUE(says(table.text(), "square  size^2.0  10.0 times slower than linear"));
  EXPECT_TRUE(says(table.text(), "1 tie"));
  EXPECT_DOUBLE_EQ(spread({8, 9, 10, 11, 50}), 0.1);
}

}  // namespace
}  // namespace crosscheck
