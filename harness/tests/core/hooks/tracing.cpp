// What the hooks record in this process. They are called by hand, as instrumented code would.
#include <gtest/gtest.h>

#include <memory>
#include <numeric>
#include <set>

#include "harness/core/guide/trace.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" {
void __sanitizer_cov_trace_pc();
void __sanitizer_cov_trace_cmp8(std::uint64_t left, std::uint64_t right);
void __sanitizer_cov_trace_switch(std::uint64_t value, void* table);
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

namespace crosscheck {
namespace {

std::vector<Site> sites_of(const auto& code) {
  const auto file = std::make_unique<TraceFile>();
  {
    const Tracing tracing(file.get());
    Tracing::pause(false);
    code();
  }
  return {file->sites.begin(), file->sites.begin() + file->site_count};
}

void compare_with_100(std::initializer_list<std::int64_t> values) {
  for (const std::int64_t value : values) {
    __sanitizer_cov_trace_cmp8(value, 100);
    __sanitizer_cov_trace_pc();
  }
}

// Each value meets its own case and the two beside it, which are a site each.
void switch_on(std::uint64_t first, std::uint64_t count) {
  static std::vector<std::uint64_t> table = [] {
    std::vector<std::uint64_t> all(2 + 50'000);
    std::iota(all.begin() + 2, all.end(), 0);
    all[0] = 50'000;
    all[1] = 64;
    return all;
  }();
  for (std::uint64_t value = first; value < first + count; ++value)
    __sanitizer_cov_trace_switch(value, table.data());
}

TEST(Tracing, ARunHasItsOwnCountsWithItsEdgesFirst) {
  std::vector<std::vector<Site>> runs;
  for (const auto& values : {std::initializer_list<std::int64_t>{90, 100, 103, 100, 200}, {40}})
    runs.push_back(sites_of([&] { compare_with_100(values); }));
  ASSERT_EQ(runs[0].size(), 3);
  EXPECT_EQ(runs[0][0].hits, 1);
  EXPECT_EQ(runs[0][1].hits, 4);
  const Site& first = runs[0][2];
  EXPECT_TRUE(first.is_comparison());
  EXPECT_EQ(std::tie(first.hits, first.equal, first.distance, first.right),
            std::tuple(5, 2, 3, 100));

  ASSERT_EQ(runs[1].size(), 2);
  const Site& second = runs[1][1];
  EXPECT_EQ(std::tie(second.id, second.number), std::tie(first.id, first.number));
  EXPECT_EQ(std::tie(second.hits, second.equal, second.distance), std::tuple(1, 0, -60));
}

TEST(Tracing, ADistanceThatOverflowsKeepsItsSign) {
  EXPECT_EQ(sites_of([] { compare_with_100({INT64_MIN}); })[1].distance, -INT64_MAX);
  EXPECT_EQ(sites_of([] { compare_with_100({INT64_MAX}); })[1].distance, INT64_MAX - 100);
}

TEST(Tracing, NothingIsRecordedInAPause) {
  const std::vector<Site> sites = sites_of([] {
    for (const bool pauses : {false, true, false}) {
      Tracing::pause(pauses);
      compare_with_100({pauses ? 100 : 7});
    }
  });
  ASSERT_EQ(sites.size(), 2);
  EXPECT_EQ(std::tie(sites[0].hits, sites[1].hits, sites[1].equal), std::tuple(2, 2, 0));
}

TEST(Tracing, ALongRunIsCutAndTheNextIsNot) {
  const auto file = std::make_unique<TraceFile>();
  for (const std::uint64_t steps : {4'000'000, 10}) {
    {
      const Tracing tracing(file.get());
      Tracing::pause(false);
      for (std::uint64_t step = 0; step < steps; ++step) __sanitizer_cov_trace_pc();
      Tracing::pause(false);
      __sanitizer_cov_trace_pc();
    }
    EXPECT_EQ(file->cut, steps > 10 ? 1 : 0);
    EXPECT_EQ(file->steps, steps > 10 ? 3'000'001 : 11);
  }
}

template <int... kNumbers>
void take_steps(int chosen, std::integer_sequence<int, kNumbers...> /*numbers*/) {
  ((chosen == kNumbers ? __sanitizer_cov_trace_pc() : void()), ...);
}

TEST(Tracing, ManyEdgesLeaveRoomForComparisons) {
  constexpr int kPlaces = 70;
  const std::vector<Site> sites = sites_of([] {
    for (int pair = 0; pair < kPlaces * kPlaces; ++pair) {
      for (const int place : {pair / kPlaces, pair % kPlaces})
        take_steps(place, std::make_integer_sequence<int, kPlaces>());
    }
    compare_with_100({7});
  });
  ASSERT_EQ(sites.size(), 4096);
  EXPECT_EQ(sites.back().distance, -93);
}

TEST(Tracing, AProgramWithMoreSitesThanFitIsStillTraced) {
  EXPECT_EQ(sites_of([] { switch_on(1, 49'000); }).size(), 4096);
  const std::vector<Site> later = sites_of([] { switch_on(45'000, 100); });
  std::set<std::uint32_t> numbers;
  for (const Site& site : later) {
    numbers.insert(site.number);
    EXPECT_LE(site.hits, 3);
  }
  EXPECT_EQ(numbers.size(), 102);
}

}  // namespace
}  // namespace crosscheck
