// What a search remembers of its runs.
#include <gtest/gtest.h>

#include <set>

#include "harness/core/choices/showcases.hpp"
#include "harness/core/choices/site_records.hpp"
#include "harness/core/guide/scores.hpp"

namespace crosscheck {
namespace {

// Each has its id for its number.
std::vector<Site> numbered_sites(std::vector<Site> sites) {
  for (Site& site : sites) site.number = site.id;
  return sites;
}

class ShowcasesTest : public testing::Test {
 protected:
  void offer(const std::string& bytes, const std::vector<Site>& sites) {
    const auto edges = sites.size() - std::ranges::count_if(sites, &Site::is_comparison);
    showcases_.offer(bytes, numbered_sites(sites), edges, dice_, [] { return no_choices(100); });
  }

  std::set<std::string> kept() {
    std::set<std::string> all;
    for (int round = 0; round < 20'000; ++round) {
      if (const Showcases::Showcase* one = showcases_.pick(dice_)) all.insert(one->bytes);
    }
    return all;
  }

 private:
  Showcases showcases_;
  Dice dice_ = Dice::from_bits(1);
};

TEST_F(ShowcasesTest, KeepTheFullestCaseOfEachFeatureAtEachLength) {
  using Texts = std::set<std::string>;
  offer("%#", {{2, 1}, {4, 1}});
  offer("%#o", {{2, 1}, {4, 1}, {6, 1}, {8, 1}});
  offer("%#o??", {{2, 1}, {4, 1}, {6, 1}, {8, 1}});
  EXPECT_EQ(kept(), Texts{"%#o"});
  offer("%-", {{2, 1}, {10, 1}});
  offer("%#o and more", {{2, 1}});
  EXPECT_EQ(kept(), (Texts{"%#o", "%-", "%#o and more"}));
}

TEST_F(ShowcasesTest, CountAComparisonOnlyIfItCameOutEqual) {
  offer("a", {{2, 1}, {4, 1}});
  offer("b", {{2, 1}, {3, 1, 0, 0, 5}});
  offer("c", {{2, 1}, {3, 1, 1}});
  EXPECT_EQ(kept(), (std::set<std::string>{"a", "c"}));
}

TEST_F(ShowcasesTest, StayFewAndShort) {
  offer(std::string(101, 'a'), {{2, 1}});
  EXPECT_TRUE(kept().empty());
  for (std::uint64_t edge = 1; edge <= 2000; ++edge) offer(std::to_string(edge), {{2 * edge, 1}});
  EXPECT_EQ(kept().size(), 300);
}

TEST(SiteRecords, ValueARareEdgeAndStopRepairingWhatLeadsNowhere) {
  SiteRecords records;
  const std::vector<Site> usual = numbered_sites({{2, 1}, {3, 1}});
  const std::vector<Site> rare = numbered_sites({{4, 1}, {2, 1}, {5, 1}});
  for (int round = 0; round < 63; ++round) EXPECT_EQ(records.add_run(usual).worth, 1);
  const SiteRecords::Reach reach = records.add_run(rare);
  EXPECT_EQ(reach.edges, 2);
  EXPECT_EQ(reach.worth, 8);
  EXPECT_EQ(records.rarest_edge(rare), 4);

  Dice dice = Dice::from_bits(1);
  std::array<int, 2> repairs{};
  for (int round = 0; round < 1000; ++round) {
    records.repairs_at(3).add(false);
    records.repairs_at(5).add(true);
    repairs[0] += records.repairs_at(3).is_to_repair(dice) ? 1 : 0;
    repairs[1] += records.repairs_at(5).is_to_repair(dice) ? 1 : 0;
  }
  EXPECT_LT(repairs[0], 100);
  EXPECT_EQ(repairs[1], 1000);
}

TEST(Scores, ASiteThatHasBeenSeenIsOfferedAgainOnlyNearerOrCheaper) {
  OfferedScores offered;
  const auto is_offered = [&](std::int64_t distance, std::uint64_t cost) {
    const std::array<Site, 1> sites{{{3, 1, 0, 0, distance}}};
    return !offered.improvements(0, sites, cost, {}, {}).scores.empty();
  };
  EXPECT_TRUE(is_offered(40, 100));
  EXPECT_FALSE(is_offered(40, 100));
  EXPECT_FALSE(is_offered(32, 1000));
  EXPECT_TRUE(is_offered(40, 10));
  for (const std::int64_t nearer : {31, 15, 14, 8, 7, 1, -1}) EXPECT_TRUE(is_offered(nearer, 10));
}

TEST(Scores, SitesThatShareANumberAreEachOffered) {
  OfferedScores offered;
  const auto is_offered = [&](std::size_t tracer, Site site) {
    return !offered.improvements(tracer, {&site, 1}, 10, {}, {}).scores.empty();
  };
  for (const std::uint64_t hits : {1, 2, 1000, 5000, 3'000'000})
    EXPECT_TRUE(is_offered(0, {2, hits}));
  EXPECT_FALSE(is_offered(0, {2, 3}));
  EXPECT_TRUE(is_offered(0, {4, 3}));
  EXPECT_TRUE(is_offered(1, {4, 3}));
}

}  // namespace
}  // namespace crosscheck
