#include <numeric>

#include "harness/check/shrink/shrinker.hpp"
#include "harness/core/support/clock.hpp"
#include "harness/tests/support.hpp"

namespace crosscheck {
namespace {

using Fails = std::function<bool(const Values&)>;

std::pair<std::string, std::uint64_t> shrunk(const LoadedProblem& problem, const Input& start,
                                             const Fails& fails) {
  Shrinker shrinker(
      problem, spec_of(problem), start,
      {[&](const Case& candidate) { return fails(Values(problem.format(), candidate.input())); },
       now() + 1e6});
  minimise(shrinker);
  return {shrinker.best_case().text(), shrinker.runs()};
}

// From several generated inputs that fail.
void expect_minimum(const LoadedProblem& problem, const Fails& fails, const std::string& minimum) {
  Generator generator(problem, spec_of(problem));
  Dice dice(rc::Random(3));
  for (int found = 0; found < 5;) {
    const Case start = generator.fresh(dice, 25);
    if (!fails(Values(problem.format(), start.input()))) continue;
    ++found;
    EXPECT_EQ(shrunk(problem, start.input(), fails).first, lines(minimum)) << "from\n"
                                                                           << start.text();
  }
}

int greatest_degree(const Values& values) {
  std::map<std::int64_t, int> degrees;
  int most = 0;
  for (const char* end : {"u", "v"}) {
    for (const std::int64_t vertex : values.numbers(end)) most = std::max(most, ++degrees[vertex]);
  }
  return most;
}

TEST(Shrink, RemovesVerticesAndRelabels) {
  expect_minimum(
      problem_of("n;repeat n - 1 {;u v;}", {"1 <= n <= 99", "tree(n, u, v)"}),
      [](const Values& values) { return greatest_degree(values) >= 3; }, "4;1 2;1 3;1 4");
  expect_minimum(
      problem_of("n m;repeat m {;u v;}", {"1 <= n, m <= 99", "1 <= u, v <= n", "simple(u, v)"}),
      [](const Values& values) { return greatest_degree(values) >= 3; }, "4 3;1 2;1 3;1 4");
}

TEST(Shrink, RemovesElementsOfAPermutation) {
  expect_minimum(
      problem_of("n;p[n]", {"1 <= n <= 99", "permutation(p)"}),
      [](const Values& values) { return !std::ranges::is_sorted(values.numbers("p")); }, "2;2 1");
}

TEST(Shrink, DropsRowsAndColumns) {
  const auto fails = [](const Values& values) {
    return values.number("C") > 1 && std::ranges::contains(values.numbers("g"), '#');
  };
  expect_minimum(problem_of("R C;g[R][C]:char", {"1 <= R, C <= 30", "g in [.#]"}), fails, "1 2;##");
}

TEST(Shrink, ReshapesAGrid) {
  expect_minimum(
      problem_of("R C;a[R][C]", {"1 <= R, C <= 30", "0 <= a <= 9"}),
      [](const Values& values) { return values.numbers("a").size() >= 7; }, "1 7;0 0 0 0 0 0 0");
}

TEST(Shrink, DropsTestsAndQueries) {
  const LoadedProblem problem =
      problem_of("T;repeat T {;n q;a[n];repeat q {;one of { \"1\" i | \"2\" l r };};}",
                 {"1 <= T, n, q <= 20", "0 <= a <= 99", "1 <= i <= n", "1 <= l <= r <= n"});
  expect_minimum(
      problem, [](const Values& values) { return values.numbers("l") != values.numbers("r"); },
      "1;2 1;0 0;2 1 2");
}

TEST(Shrink, ShortensStrings) {
  expect_minimum(
      problem_of("s:string", {"len(s) <= 99", "s in [a-c]"}),
      [](const Values& values) { return values.strings("s")[0].find("cb") != std::string::npos; },
      "cb");
}

TEST(Shrink, KeepsDifferencesAndTotals) {
  const LoadedProblem problem = problem_of("a b", {"-10^9 <= a, b <= 10^9"});
  const auto from = [&](const char* text, const Fails& fails) {
    return shrunk(problem, read_input(spec_of(problem), text, ""), fails).first;
  };
  EXPECT_EQ(
      from("777001 777001",
           [](const Values& v) { return v.number("a") == v.number("b") && v.number("a") > 99; }),
      "100 100\n");
  EXPECT_EQ(
      from("500000 512345", [](const Values& v) { return v.number("b") - v.number("a") == 12345; }),
      "0 12345\n");
  EXPECT_EQ(
      from("500000 12345", [](const Values& v) { return v.number("b") + v.number("a") == 512345; }),
      "0 512345\n");
}

TEST(Shrink, AHugeArrayTakesHundredsOfRuns) {
  const LoadedProblem problem = problem_of("n;a[n]", {"1 <= n <= 10^5", "0 <= a <= 10^9"});
  std::string text = "100000\n";
  for (int i = 0; i < 100'000; ++i)
    text += i == 31'415 ? "7 " : i == 77'777 ? "9 " : std::to_string(10 + i) + " ";
  const auto [result, runs] =
      shrunk(problem, read_input(spec_of(problem), text, ""), [](const Values& values) {
        return std::ranges::contains(values.numbers("a"), 7) &&
               std::ranges::contains(values.numbers("a"), 9);
      });
  EXPECT_EQ(result, "2\n7 9\n");
  EXPECT_LT(runs, 1000U);
}

}  // namespace
}  // namespace crosscheck
