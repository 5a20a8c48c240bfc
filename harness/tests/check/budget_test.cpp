#include "harness/check/execute/budget.hpp"

#include "harness/check/search/time_shares.hpp"
#include "harness/tests/support.hpp"

namespace crosscheck {
namespace {

using enum Share::Kind;

double fake_time = 0;
double fake_clock() { return fake_time; }

double seconds_of(Budget& budget, Share share, const std::vector<Share>& later = {}) {
  return budget.grant(share, 0, later).seconds.value_or(kNever);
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
  EXPECT_EQ(seconds_of(budget, {Rest}, {{Reserved, 0.25}}), 75);
  fake_time += 70;
  EXPECT_EQ(seconds_of(budget, {Rest}, {{Reserved, 0.25}}), 15);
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

TEST(Budget, OtherStagesLeaveSmallCasesWhatTheyAreStillOwed) {
  const std::vector<Share> later{{Rest, 0.5, true}, {Reserved, 0.125}};
  Budget budget({.seconds = 100}, fake_clock);
  EXPECT_EQ(seconds_of(budget, {AtMost, 0.75, true}, later), 75);
  fake_time += 10;
  budget.charge({});
  EXPECT_EQ(seconds_of(budget, {AtMost, 0.75}, later), 37.5);
  fake_time += 37.5;
  budget.charge({});
  EXPECT_EQ(seconds_of(budget, {AtMost, 0.75}, later), 0);
}

TEST(Budget, APromisedTimeCountsEverythingAndHasDeadlines) {
  const double started = fake_time;
  Budget budget({.seconds = 100, .has_deadlines = true}, fake_clock);
  budget.charge_seconds(10);
  budget.uncounted([] { fake_time += 20; });
  EXPECT_EQ(budget.seconds_left(), 70);
  const std::vector<Share> later{{Rest, 0.5, true}};
  EXPECT_EQ(budget.grant({AtMost, 0.125}, 0, later).deadline - started, 45);
  fake_time += 74;
  const Allowance last = budget.grant({Reserved, 0.25}, 0);
  EXPECT_EQ(last.seconds, 1);
  EXPECT_EQ(last.deadline - started, 95);
  EXPECT_EQ(Budget({.seconds = 100}, fake_clock).grant({AtMost, 0.25}, 0).deadline, kNever);
}

Input days_and_list(std::int64_t days, std::size_t length) {
  Input input;
  input.columns = {{days}, Column(length, 1)};
  return input;
}

TEST(TimeShares, HoldBackWhatIsCostlyForItsLengthOrForOneNumber) {
  for (const Input& costly : {days_and_list(3, 5000), days_and_list(900, 4)}) {
    TimeShares shares(fake_clock);
    const Input cheap = days_and_list(3, 4);
    for (int round = 0; round < 40; ++round) {
      shares.learn(cheap, 0.001);
      if (round % 10 == 0) shares.learn(costly, 0.1);
    }
    EXPECT_NEAR(shares.expected(costly), 0.1, 1e-9);
    shares.charge(0.1, 1);
    shares.charge(shares.expected(cheap), 1000);
    EXPECT_FALSE(shares.allows(shares.expected(costly)));
    EXPECT_TRUE(shares.allows(shares.expected(cheap)));
    fake_time += 100;
    EXPECT_TRUE(shares.allows(shares.expected(costly)));
  }
}

TEST(TimeShares, AnUnseenLengthIsExpectedToCostInProportion) {
  TimeShares shares(fake_clock);
  EXPECT_EQ(shares.patience(), kNever);
  shares.learn_of_length(1000, 0.01);
  EXPECT_NEAR(shares.expected_of_length(64'000), 0.64, 1e-9);
}

TEST(TracingShare, GrowsWithNewsUpToALimit) {
  TracingShare share(1, fake_clock);
  fake_time += 100;
  share.charge(20);
  EXPECT_FALSE(share.allows());
  share.reward(1000);
  EXPECT_TRUE(share.allows());
  share.charge(20);
  EXPECT_FALSE(share.allows());
}

}  // namespace
}  // namespace crosscheck
