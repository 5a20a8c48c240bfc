#include "harness/execute/budget.hpp"

#include "harness/execute/time_shares.hpp"
#include "harness/tests/unit/support.hpp"

namespace crosscheck {
namespace {

using enum Share::Kind;

double fake_time = 0;
double fake_clock() { return fake_time; }

double seconds_of(Budget& budget, Share share, double reserved = 0) {
  return budget.grant(share, 0, reserved).seconds.value_or(kNever);
}

TEST(Budget, AStageGetsItsPartOrWhatIsLeft) {
  Budget budget({.seconds = 100}, fake_clock);
  EXPECT_EQ(seconds_of(budget, {AtMost, 0.25}), 25);
  fake_time += 90;
  EXPECT_EQ(seconds_of(budget, {AtMost, 0.25}), 10);
  EXPECT_FALSE(budget.is_spent());
  fake_time += 11;
  EXPECT_EQ(seconds_of(budget, {AtMost, 0.25}), 0);
  EXPECT_TRUE(budget.is_spent());
  EXPECT_EQ(seconds_of(budget, {Reserved, 0.125}), 12.5);
}

TEST(Budget, AContinuingStageInheritsOnlyUnusedTime) {
  for (const auto& [used, granted] : {std::pair(5, 45), std::pair(30, 25)}) {
    Budget budget({.seconds = 100}, fake_clock);
    seconds_of(budget, {AtMost, 0.25});
    fake_time += used;
    EXPECT_EQ(seconds_of(budget, {Continuing, 0.25}), granted);
  }
}

TEST(Budget, ReservationsLeaveTheLastStageAtLeastHalfOfWhatIsLeft) {
  Budget budget({.seconds = 100}, fake_clock);
  EXPECT_EQ(seconds_of(budget, {Rest}, 0.25), 75);
  fake_time += 70;
  EXPECT_EQ(seconds_of(budget, {Rest}, 0.25), 15);
}

TEST(Budget, WithANumberOfCasesTheTimeIsOnlyADeadline) {
  Budget budget({.cases = 10, .seconds = 100, .shares_time = false}, fake_clock);
  EXPECT_EQ(seconds_of(budget, {AtMost, 0.25}), 100);
  Budget endless({.cases = 10}, fake_clock);
  EXPECT_EQ(seconds_of(endless, {AtMost, 0.25}), kNever);
  EXPECT_FALSE(budget.is_timed() || endless.is_timed());
}

TEST(Budget, UncountedWorkMovesTheDeadlineOnceEvenIfNested) {
  Budget budget({.seconds = 100}, fake_clock);
  fake_time += 10;
  budget.uncounted([&] {
    fake_time += 500;
    budget.uncounted([] { fake_time += 500; });
  });
  EXPECT_EQ(budget.seconds_left(), 90);
}

TEST(Budget, ShardsRunEveryCaseOnceOverSeveralStages) {
  std::vector<int> runs(7 + 11 + 82);
  for (std::uint64_t index = 0; index < 3; ++index) {
    Budget budget({.cases = runs.size(), .shard = {index, 3}}, fake_clock);
    std::size_t first = 0;
    for (const std::uint64_t cases : {7, 11, 82}) {
      const Allowance allowance = budget.grant({Rest}, cases);
      for (std::uint64_t number = 0; number < cases; ++number) {
        if (!allowance.shard.owns(number)) continue;
        ++runs[first + number];
        EXPECT_EQ((first + number) % 3, index);
      }
      budget.charge({cases});
      first += cases;
    }
    EXPECT_EQ(budget.cases_left(), 0U);
  }
  EXPECT_EQ(runs, std::vector<int>(runs.size(), 1));
}

TEST(Budget, AShardKeepsTheCasesThatItDidNotUse) {
  Budget budget({.cases = 100, .shard = {1, 4}}, fake_clock);
  budget.charge({.dealt = 20, .unused = 3});
  budget.stop_sharding();
  EXPECT_EQ(budget.cases_left(), 80U / 4 + 3);
  EXPECT_EQ(budget.shard(), Shard{});
}

TEST(TimeShares, HoldBackASizeOnlyWhileItIsOverItsShare) {
  TimeShares shares(fake_clock);
  shares.spend(5, 0.001);
  shares.spend(5000, 3);
  EXPECT_FALSE(shares.allows(4500));
  EXPECT_TRUE(shares.allows(5) && shares.allows(200) && shares.allows(200'000));
  fake_time += 100;
  EXPECT_TRUE(shares.allows(4500));
}

}  // namespace
}  // namespace crosscheck
