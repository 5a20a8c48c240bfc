#include "harness/check/execute/merge.hpp"
#include "harness/tests/support.hpp"

namespace crosscheck {
namespace {

class MergeTest : public testing::Test {
 protected:
  MergeTest() {
    rules.found = [this](const FailedRun& failure) { found.push_back(failure.number); };
  }

  // A whole unit for one solver, which passes every case but these.
  static Batch unit(std::uint64_t number, const std::map<std::uint64_t, Verdict>& verdicts = {}) {
    Batch batch{.update = std::to_string(number), .ends_unit = true};
    for (std::uint64_t i = number * kUnit; i < (number + 1) * kUnit; ++i) {
      batch.records.push_back({i, i + 1});
      const Verdict verdict = verdicts.contains(i) ? verdicts.at(i) : Verdict::Passed;
      batch.verdicts.push_back(verdict);
      if (is_in(verdict, kFailures)) batch.failures.push_back({0, i, {}, {verdict}});
    }
    return batch;
  }

  using Numbers = std::vector<std::uint64_t>;
  SweepRules rules{.tail = 10};
  Totals totals{{Tally()}};
  Numbers found;
  std::string updates;
  Merge merge{rules, totals, [this](std::string_view update) { updates += update; }};
};

TEST_F(MergeTest, TheEarliestFailureWinsWhicheverArrivesFirst) {
  merge.receive(2, unit(2, {{130, Verdict::WrongAnswer}}));
  merge.receive(1, unit(1, {{70, Verdict::WrongAnswer}}));
  EXPECT_EQ(totals.cases, 0U);
  merge.receive(0, unit(0));
  EXPECT_EQ(found, Numbers{70});
  EXPECT_EQ(totals.tallies[0].cases, 81U);
  EXPECT_EQ(updates, "01");
  EXPECT_TRUE(merge.done());
}

TEST_F(MergeTest, TheTailShowsOtherVerdictsUntilASlowOne) {
  merge.receive(0, unit(0, {{3, Verdict::Crash},
                            {4, Verdict::Crash},
                            {6, Verdict::Timeout},
                            {7, Verdict::WrongAnswer}}));
  EXPECT_EQ(found, (Numbers{3, 6}));
  EXPECT_EQ(totals.tallies[0].cases, 7U);
}

TEST_F(MergeTest, AUnitThatIsDoneAgainCountsOnce) {
  Batch part = unit(0, {{5, Verdict::Unchecked}});
  part.records.resize(20);
  part.ends_unit = false;
  merge.receive(0, part);
  merge.receive(0, unit(0, {{5, Verdict::Unchecked}}));
  merge.receive(0, unit(0));
  EXPECT_EQ(totals.tallies[0].cases, kUnit);
  EXPECT_EQ(totals.tallies[0].unchecked, 1U);
  EXPECT_EQ(updates, "0");
}

TEST_F(MergeTest, AnErrorCountsOnlyIfTheRunGetsThatFar) {
  merge.receive(1, {.status = kHarnessFailed, .error = "the oracle failed"});
  Merge longer = merge;
  EXPECT_THROW(longer.receive(0, unit(0)), Error);
  EXPECT_NO_THROW(merge.receive(0, unit(0, {{1, Verdict::Timeout}})));
}

TEST_F(MergeTest, AFailurePastAGapIsKeptWhenARunEndsEarly) {
  merge.receive(3, unit(3, {{200, Verdict::Crash}}));
  merge.take_rest();
  EXPECT_EQ(found, Numbers{200});
}

}  // namespace
}  // namespace crosscheck
