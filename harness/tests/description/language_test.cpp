// A description means what its author meant, or is refused with the way out.
#include "harness/core/support/encoding.hpp"
#include "harness/description/problem/toml.hpp"
#include "harness/tests/support.hpp"

namespace crosscheck {
namespace {

bool admits(const LoadedProblem& problem, const std::string& text) {
  return refusal([&] { read_input(spec_of(problem), decode_text(lines(text)), "in"); }).empty();
}

TEST(Meaning, PastedBoundsAreRead) {
  for (const char* bounds :
       {"1 <= n <= 200,000", "1 ≦ n ≦ 2×10⁵", R"($1 \le n \leq 2 \times 10^{5}$)",
        R"(1 \leqq n \lt 200\,001)", "1 <= n && n <= 2*10**5", "2–1 ≤\u00a0n ≤ 200{,}000",
        "1 <= n <= (200,000)", "1 <= n <= min(200000,300000)"}) {
    EXPECT_EQ(spec_of(problem_of("n", {bounds})).facts(0).range, (Interval{1, 200'000})) << bounds;
  }
  EXPECT_EQ(spec_of(problem_of("n", {"n in {1,100,200}"})).facts(0).choices, (Column{1, 100, 200}));
}

TEST(Meaning, ClassesAndQuotesAreRead) {
  const std::vector<std::pair<std::string, std::string>> members{
      {R"([\d_])", "0123456789_"}, {"[a–c]", "abc"},         {"[^v<>]", "<>^v"},
      {"[a-c,.]", ",.abc"},        {"[.,!]", "!,."},         {"[LR,]", ",LR"},
      {R"([\^a])", "^a"},          {"[1-90]", "0123456789"}, {"[+*-]", "*+-"},
      {"{“L”, ‘R’}", "LR"}};
  for (const auto& [written, expected] : members) {
    const LoadedProblem problem = problem_of("c:char", {"c in " + written});
    const Column& choices = spec_of(problem).facts(0).choices;
    EXPECT_EQ(std::string(choices.begin(), choices.end()), expected) << written;
  }
}

TEST(Meaning, WhatWouldBeMisreadIsRefusedWithTheWayOut) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"n <= min(5, 1,000)", "1_000"},
      {"n in {1,000}", "1_000"},
      {"n <= 1,5", "0.5"},
      {"1 <= n <= 5, 1 <= a <= 9", "`and`"},
      {"n <= 100.000", "1_000"},
      {R"(c in ["L","R"])", "[LR]"},
      {"c in [L, R]", "[LR]"},
      {"c in [a-z|A-Z]", "[LR]"},
      {"c in [.,#]", "[LR]"},
      {"c in [^#]", "negated"},
      {R"(c in [a\n])", "unknown escape"},
      {R"(c == "\t")", "unknown escape"},
      {"c in [A-z]", "0-9A-Za-z"},
      {"c in [+-/*]", "write it last"},
      {"c in [0-10]", "1 <= x <= 10"},
      {R"(count(a, "2") >= 1)", "drop the quotes"},
      {R"(n == "2")", "drop the quotes"},
      {"c == 1", "in quotes"},
      {"c in {0, 1}", "in quotes"},
      {"|n| <= 5", "abs(x)"}};
  for (const auto& mistake : mistakes) {
    EXPECT_TRUE(
        says(refusal([&] {
               problem_of("n c:char;a[2]", {"0 <= n, a <= 99", "c in [!-~]", mistake.first});
             }),
             mistake.second))
        << mistake.first;
  }
}

TEST(Meaning, BoundsPast64BitsMakeABigintOrAreNamed) {
  EXPECT_TRUE(problem_of("n", {"0 <= n <= 2^64 - 1"}).format().variables[0].big);
  EXPECT_FALSE(problem_of("n", {"0 <= n < 2^63", "n <= 10^30"}).format().variables[0].big);
  EXPECT_TRUE(says(refusal([] { problem_of("x:real(9)", {"-10^12 <= x <= 0"}); }),
                   "counting its decimals"));
  EXPECT_EQ(spec_of(problem_of("n k", {"1 <= n <= 10^12", "1 <= k <= n * n"})).untestable(),
            std::vector<std::string>{"k beyond 64 bits"});
}

TEST(Meaning, TheEmptyWordIsNamedIfItIsLegal) {
  EXPECT_TRUE(
      says(spec_of(problem_of("s:string", {"0 <= len(s) <= 3", "s in [a]"})).untestable().at(0),
           "len(s) = 0"));
  EXPECT_TRUE(spec_of(problem_of("s:string", {"len(s) <= 3", "s in [a]"})).untestable().empty());
}

TEST(Meaning, DivisionIsExactAmongReals) {
  const LoadedProblem problem =
      problem_of("n x:real(2)", {"0 <= n <= 9", "1/4 < x <= n / 2 + 1/3", "n / 2 != 1"});
  for (const char* text : {"1 0.83", "0 0.26", "5 2.83"})
    EXPECT_TRUE(admits(problem, text)) << text;
  for (const char* text : {"1 0.84", "0 0.25", "3 1.00"})
    EXPECT_FALSE(admits(problem, text)) << text;
  for (const char* rule : {"n / x <= 1", "abs(x / 2) <= 1", "x in {1/2}"})
    EXPECT_TRUE(says(refusal([&] {
                       problem_of("n x:real(2)", {"1 <= n, x <= 9", rule});
                     }),
                     "multiply instead"))
        << rule;
}

TEST(Meaning, NarrowingDoesNotRenumberLabels) {
  const LoadedProblem problem = problem_of("n;p[n]", {"1 <= n <= 3", "permutation(p)"});
  EXPECT_FALSE(narrowed(spec_of(problem), snippets_of({"p >= 0"}, "")).admits([&] {
    Input input = read_input(spec_of(problem), "2\n1 2", "");
    input.columns[1] = {0, 1};
    return input;
  }()));
}

TEST(Meaning, BranchesThatShareANameKeepAllTheirValues) {
  const LoadedProblem problem =
      problem_of(R"(repeat 3 {;one of { "1" x s:string | "2" x[2] s:string };})",
                 {"0 <= x <= 9", "len(s) == 1", "s in [a-c]"});
  const Input input = read_input(spec_of(problem), lines("2 5 6 a;1 7 b;2 8 9 c"), "");
  const Values values(problem.format(), input);
  EXPECT_EQ(values.numbers("x"), (Column{5, 6, 7, 8, 9}));
  EXPECT_EQ(values.strings("s"), (std::vector<std::string>{"a", "b", "c"}));
}

TEST(Meaning, AnInputMayHaveAUnicodeMinusAndAFinalCtrlZ) {
  const LoadedProblem problem = problem_of("n x:real(1)", {"-9 <= n, x <= 9"});
  EXPECT_EQ(read_input(spec_of(problem), decode_text("−5 –0.5\r\n\x1a"), "").columns,
            (std::vector<Column>{{-5}, {-5}}));
  EXPECT_TRUE(
      says(refusal([&] { read_input(spec_of(problem), "5\u200b 0.5", ""); }), R"('5\u200b')"));
}

TEST(Meaning, SumsPast120BitsAreExact) {
  const LoadedProblem problem = problem_of("a[3]", {"0 <= a <= 2^62", "2 * a^3 < sum(a^3)"});
  EXPECT_TRUE(admits(problem, "4611686018427387904 4611686018427387904 1"));
  EXPECT_FALSE(admits(problem, "4611686018427387904 4611686018427387904 0"));
}

TEST(Toml, AKeyOfEndlessPartsIsRefused) {
  const std::string dots = replace_all(std::string(50'000, '.'), ".", "a.");
  for (const std::string& text :
       {dots + "a = 1", "[" + dots + "a]", "x = '''.'''\ny = { " + dots + "a = 1 }"})
    EXPECT_TRUE(says(refusal([&] { TomlTable::parse(text, "f"); }), "too many parts"));
  EXPECT_EQ(TomlTable::parse("x = \"\"\"\n" + dots + "\"\"\" # " + dots, "f").text("x"), dots);
}

}  // namespace
}  // namespace crosscheck
