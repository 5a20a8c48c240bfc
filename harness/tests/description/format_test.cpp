#include "harness/tests/support.hpp"

namespace crosscheck {
namespace {

std::string complaint(const LoadedProblem& problem, const std::string& text) {
  return refusal([&] { read_input(spec_of(problem), lines(text), "in"); });
}

struct Sample {
  std::string input;
  std::vector<std::string> constraints;
  std::string valid;
  std::string invalid;
  std::string reason;
};

TEST(Format, EachConstructAcceptsAndRefuses) {
  const std::vector<Sample> examples{
      {"x", {"-1e9 ≤ x ≤ 1_000"}, "-1000000000", "1001", "in:1: x = 1001"},
      {"s:string", {"len(s) <= 3", "s in [a-c.#]"}, "a.#", "abd", "'d'"},
      {"s:line", {"len(s) <= 9", "s in [a-z ]"}, "to be", "to be or not", "len(s) = 12"},
      {"x:real(3)", {"-1.5 <= x < 2"}, "-0.001", "1.5", "3 decimals"},
      {"n;a[n];k", {"0 <= n, a, k <= 5"}, "0;;3", "2;1;3", "in:2: expected an integer for a"},
      {"n;w[n]:string",
       {"0 <= n <= 5", "w in {\"push\", \"pop\"}"},
       "2;pop push",
       "1;pup",
       "'pup'"},
      {"R C;g[R][C]:char",
       {"1 <= R, C <= 3", "g in [.S]", "count(g, \"S\") == 1"},
       "2 2;..;.S",
       "1 2;SS",
       "a total of 2"},
      {"\"go\" x", {"x in {0, 1, 5}"}, "go 5", "went 5", "expected 'go'"},
      {"repeat T until \"0 0\" {;a b;}",
       {"T <= 2", "1 <= a, b <= 9"},
       "1 2;0 0",
       "1 2",
       "the end line"},
      {"repeat T until eof {;a;}", {"1 <= T <= 2", "1 <= a <= 9"}, "1;2", "1;2;3", "T = 3"},
      {"repeat 2 {;one of { \"1\" i | l \"to\" r };}",
       {"1 <= i <= 3", "1 <= l <= r <= 3"},
       "1 2;1 to 3",
       "1 2;3 to 1",
       "in:2"},
      {"n;a[n];b[n]", {"1 <= n <= 3", "0 <= a < b <= 9"}, "2;1 5;2 6", "2;1 5;2 5", "a = 5, b = 5"},
      {"x y", {"-9 <= x, y <= 9", "x / 2 == y or x % 4 == 1"}, "-3 -2", "-1 0", "x = -1"},
      {"x y",
       {"0 <= x, y <= 2^62", "x * y * x <= 10^50"},
       "1000000000000000000 100000000000000",
       "1000000000000000000 100000000000001",
       "breaks"},
      {"T;repeat T {;n;a[n];}",
       {"1 <= T, n, a <= 5", "sum(n) <= 3", "distinct(a)"},
       "2;1;4;2;4 5",
       "2;2;1 2;2;1 2",
       "a total of 4"},
      {"n;a[n]",
       {"0 <= n, a <= 5", "sorted(a)", "max(a) - min(a) <= 2"},
       "3;1 1 3",
       "2;2 1",
       "out of order"},
      {"n;a[n]", {"0 <= n, a <= 5", "increasing(a)"}, "2;1 3", "2;1 1", "out of order"},
      {"n;p[n]", {"1 <= n <= 5", "permutation(p)"}, "3;2 3 1", "2;2 2", "repeats"},
      {"n;repeat n - 1 {;u v;}",
       {"1 <= n <= 5", "0 <= u, v < n", "tree(n, u, v)"},
       "3;0 1;2 1",
       "3;0 1;1 0",
       "cycle"},
      {"n m;repeat m {;u v;}",
       {"1 <= n, m <= 5", "connected(n, u, v)", "simple(u, v)"},
       "2 1;2 1",
       "4 3;1 2;2 3;3 1",
       "not connected"},
      {"m;repeat m {;u v;}",
       {"1 <= m, u, v <= 5", "acyclic(u, v)"},
       "2;1 2;1 2",
       "2;1 2;2 1",
       "cycle"},
  };
  for (const Sample& example : examples) {
    SCOPED_TRACE(example.input);
    const LoadedProblem problem = problem_of(example.input, example.constraints);
    EXPECT_EQ(
        print_input(problem.format(), read_input(spec_of(problem), lines(example.valid), "in")),
        lines(example.valid));
    EXPECT_TRUE(says(complaint(problem, example.invalid), example.reason));
  }
}

TEST(Format, MistakesAreNamedWithACaret) {
  const std::vector<Sample> mistakes{
      {"count", {"1 <= cuont <= 5"}, "", "", "did you mean 'count'?"},
      {"n", {"1 <= n"}, "", "", "'n' has no upper bound"},
      {"n", {"5 <= n <= 3"}, "", "", "contradicts"},
      {"s:string", {"len(s) <= 3"}, "", "", "no alphabet"},
      {"n;a[n", {}, "", "", "a[n]"},
      {"n n", {}, "", "", "already used"},
      {"n", {"1 <= n <= 9^9^9^9"}, "", "", "too large"},
      {"n", {"1 <= n <= " + std::string(5000, '(') + "1" + std::string(5000, ')')}, "", "", "deep"},
  };
  for (const Sample& mistake : mistakes) {
    const std::string message = refusal([&] { problem_of(mistake.input, mistake.constraints); });
    EXPECT_TRUE(says(message, mistake.reason));
    EXPECT_TRUE(says(message, "problem.toml:"));
    EXPECT_TRUE(says(message, "^\n"));
  }
}

TEST(Format, RowsThatAddNothingDoNotBoundACount) {
  const LoadedProblem problem = problem_of("n;a[n]", {"2 <= n <= 9", "0 <= a <= 1", "sum(a) == 1"});
  EXPECT_EQ(spec_of(problem).facts(0).range, (Interval{2, 9}));
}

TEST(Size, IsTokensThenTextThenValues) {
  const LoadedProblem problem =
      problem_of("n;a[n];s:string", {"0 <= n <= 2", "-9 <= a <= 9", "len(s) <= 9", "s in [a-z]"});
  const std::vector<std::string> rising{"0;;zzz", "1;9;z",   "1;0;aa", "1;0;ab",
                                        "1;1;aa", "1;-1;aa", "1;2;aa", "2;0 0;a"};
  const auto size = [&](std::size_t i) {
    return size_of(problem.format(), read_input(spec_of(problem), lines(rising[i]), "in"));
  };
  for (std::size_t i = 1; i < rising.size(); ++i) {
    EXPECT_TRUE(size(i - 1) < size(i)) << rising[i];
    EXPECT_FALSE(size(i) < size(i - 1)) << rising[i];
  }
}

}  // namespace
}  // namespace crosscheck
