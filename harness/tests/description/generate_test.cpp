#include <set>

#include "harness/check/execute/totals.hpp"
#include "harness/check/search/scheduler.hpp"
#include "harness/tests/support.hpp"

namespace crosscheck {
namespace {

// The names that `classify` gives to the first cases of a search.
std::set<std::string> kinds_in(const LoadedProblem& problem, std::uint64_t units,
                               const std::function<std::string(const Values&)>& classify) {
  Scheduler search(problem, spec_of(problem), {7});
  std::set<std::string> kinds;
  for (std::uint64_t number = 0; number < units * kUnit; ++number)
    kinds.insert(classify(Values(problem.format(), search.offer(number).input())));
  kinds.erase("");
  return kinds;
}

using Kinds = std::set<std::string>;

TEST(Search, TreesArePathsStarsAndOthers) {
  const LoadedProblem problem =
      problem_of("n;repeat n - 1 {;u v;}", {"1 <= n <= 40", "tree(n, u, v)"});
  EXPECT_EQ(kinds_in(problem, 8,
                     [](const Values& values) -> std::string {
                       std::vector<int> degrees(41);
                       for (const char* end : {"u", "v"}) {
                         for (const std::int64_t vertex : values.numbers(end)) ++degrees[vertex];
                       }
                       const int most = std::ranges::max(degrees);
                       return values.number("n") < 10          ? ""
                              : most == 2                      ? "path"
                              : most == values.number("n") - 1 ? "star"
                                                               : "other";
                     }),
            (Kinds{"other", "path", "star"}));
}

TEST(Search, GraphsAreSparseAndComplete) {
  const LoadedProblem problem = problem_of(
      "n m;repeat m {;u v;}", {"8 <= n <= 20", "0 <= m <= 1000", "1 <= u, v <= n", "simple(u, v)"});
  EXPECT_EQ(kinds_in(problem, 4,
                     [](const Values& values) -> std::string {
                       const std::int64_t n = values.number("n");
                       return values.number("m") == n * (n - 1) / 2 ? "complete"
                              : values.number("m") < n              ? "sparse"
                                                                    : "";
                     }),
            (Kinds{"complete", "sparse"}));
}

TEST(Search, ArraysAreExtremeEqualAndSorted) {
  const LoadedProblem problem = problem_of("n;a[n]", {"8 <= n <= 50", "-10^9 <= a <= 10^9"});
  EXPECT_EQ(kinds_in(problem, 8,
                     [](const Values& values) -> std::string {
                       const auto [least, most] = std::ranges::minmax(values.numbers("a"));
                       if (least == most)
                         return least == 1'000'000'000    ? "all greatest"
                                : least == -1'000'000'000 ? "all least"
                                                          : "equal";
                       return std::ranges::is_sorted(values.numbers("a")) ? "sorted" : "";
                     }),
            (Kinds{"all greatest", "all least", "equal", "sorted"}));
}

TEST(Search, ClimbsADeclaredMeasure) {
  const std::string text = "input = 'a[12]'\nconstraints = ['0 <= a <= 999']\n";
  const auto highest = [](const LoadedProblem& problem) {
    std::int64_t best = 0;
    Scheduler search(problem, spec_of(problem), {.seed = 7, .runs_programs = true});
    for (std::uint64_t number = 0; number < 16 * kUnit; ++number) {
      const Column& values = search.offer(number).input().columns[0];
      std::int64_t total = 0;
      for (const std::int64_t value : values) total += value % 17;
      // A column of one or two values gets there by chance.
      best += total >= 170 && std::set(values.begin(), values.end()).size() > 2 ? 1 : 0;
    }
    return best;
  };
  EXPECT_GT(highest({parse_manifest(text + "[measures]\nresidues = 'sum(a % 17)'", "")}),
            2 * highest({parse_manifest(text, "")}));
}

TEST(Search, StarvingNamesTheConstraint) {
  const LoadedProblem problem =
      problem_of("a[30]", {"1 <= a <= 10^9", "sum(a * a * a) % 1000003 == 77"});
  Dice dice(rc::Random(1));
  const std::string message = refusal([&] {
    Generator generator(problem, spec_of(problem));
    for (int i = 0; i < 5; ++i) generator.fresh(dice, 4);
  });
  EXPECT_TRUE(says(message, "starves"));
  EXPECT_TRUE(says(message, "% 1000003"));
}

TEST(DistinctCount, CountsExactlyAndThenEstimates) {
  DistinctCount count;
  Dice dice(rc::Random(1));
  for (std::uint64_t i = 0; i < 3000; ++i) count.add(i % 1000);
  EXPECT_EQ(count.count(), 1000U);
  EXPECT_TRUE(count.exact());
  DistinctCount many;
  for (int i = 0; i < 400'000; ++i) many.add(dice.next());
  EXPECT_FALSE(many.exact());
  EXPECT_NEAR(static_cast<double>(many.count()), 400'000, 8000);
}

}  // namespace
}  // namespace crosscheck
