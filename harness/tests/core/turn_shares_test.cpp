#include "harness/core/choices/turn_shares.hpp"

#include <gtest/gtest.h>

#include <map>

namespace crosscheck {
namespace {

// A search whose every turn has ten runs, of one unit of work each.
struct SharedTurns : testing::Test {
  // Returns the percent of those turns that each kind had.
  std::map<TextTurn, int> take_turns(std::uint64_t for_joins, std::uint64_t for_rewriting) {
    std::map<TextTurn, int> counts;
    for (int left = 10'000; left > 0; --left, runs += 10) {
      const TextTurn turn = shares.due({runs, runs}, for_joins).value_or(TextTurn::Mutations);
      shares.charge(turn, {10, 10}, for_rewriting);
      ++counts[turn];
    }
    for (auto& [turn, count] : counts) count = (count + 50) / 100;
    return counts;
  }

  TurnShares shares;
  std::uint64_t runs = 0;
};

TEST_F(SharedTurns, GoToEachKindByItsShare) {
  const std::map<TextTurn, int> percents = take_turns(20, 10);
  EXPECT_EQ(percents.at(TextTurn::Spelling), 8);
  EXPECT_EQ(percents.at(TextTurn::Joins), 20);
  EXPECT_EQ(percents.at(TextTurn::Rewriting), 10);
}

TEST_F(SharedTurns, LeaveJoinsLessOnceRewritingHasMuch) {
  EXPECT_EQ(take_turns(40, 35).at(TextTurn::Joins), 10);
}

TEST_F(SharedTurns, OweRewritingNothingForTheTimeBeforeItsShareRose) {
  take_turns(0, 2);
  EXPECT_EQ(take_turns(0, 30).at(TextTurn::Rewriting), 30);
}

}  // namespace
}  // namespace crosscheck
