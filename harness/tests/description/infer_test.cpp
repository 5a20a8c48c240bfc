// Inferring a description from inputs.
#include "harness/description/infer/infer.hpp"

#include "harness/description/generate/generator.hpp"
#include "harness/tests/support.hpp"

namespace crosscheck {
namespace {

// A semicolon ends a line.
std::optional<Description> inferred(Texts samples) {
  for (std::string& sample : samples) sample = replace_all(sample, ";", "\n") + "\n";
  return infer_description(samples, true);
}

std::string format_of(const Texts& samples) {
  const std::optional<Description> found = inferred(samples);
  if (!found) return "none";
  Texts parts;
  for (const std::string_view line : split_lines(found->input)) parts.emplace_back(trim(line));
  return join(parts, ";");
}

TEST(Infer, FindsTheLayout) {
  const std::vector<std::pair<Texts, std::string>> cases{
      {{"1 2", "30 4", "5 600"}, "k x"},
      {{"3;1 2 3", "1;7", "5;4 4 2 9 1"}, "n;a[n]"},
      {{"3 7;1 2 3;4 5 6", "2 2;7 1;1 1", "4 9;1 1 1 1;2 2 2 2"}, "n k;a[n];b[n]"},
      {{"2 3;1 2;4 5 6", "3 1;7 1 1;1", "1 2;5;2 2"}, "n m;a[n];b[m]"},
      {{"2 3;1 2 3;4 5 6", "1 1;7", "3 2;1 2;3 4;5 6"}, "n m;a[n][m]"},
      {{"2 3;#..;.#.", "1 1;.", "3 2;..;##;.#"}, "n m;g[n][m]:char"},
      {{"2 3;101;110", "1 4;1111", "3 2;10;11;10"}, "n m;g[n][m]:char"},
      {{"3;abc", "5;aabba", "1;z"}, "n;s[n]:char"},
      {{"abc;b", "hello;lo", "x;yy"}, "s:string;p:string"},
      {{"4 3;1 2 5;2 3 7;1 4 1", "2 1;1 2 9", "3 0"}, "n m;repeat m {;u v w;}"},
      {{"3;1 2;1 3", "2;2 1", "5;1 2;2 3;3 4;3 5"}, "n;repeat n - 1 {;u v;}"},
      {{"4;1 1 2", "2;1", "6;1 2 2 3 1"}, "n;a[n - 1]"},
      {{"2;1 2 3 4", "1;5 5", "3;1 1 2 2 3 3"}, "n;a[2 * n]"},
      {{"2;3;1 2 3;1;5", "1;2;4 4", "3;1;1;2;3 4;4;1 2 3 4"}, "t;repeat t {;n;a[n];}"},
      {{"2;3 2;1 2;2 3;2 1;1 2", "1;4 3;1 2;3 4;1 4", "2;1 0;5 1;2 5"},
       "t;repeat t {;n m;repeat m {;u v;};}"},
      {{"3 2;1 2;1 3;2 3;1 1", "2 2;1 2;2 2;1 1", "4 3;1 2;2 3;2 4;1 4;3 4;1 1"},
       "n m;repeat n - 1 {;u v;};repeat m {;w x;}"},
      {{"3;5 6 7;2;1 2;2 3", "1;4;1;1 1", "2;9 9;3;1 1;1 2;2 2"}, "n;a[n];m;repeat m {;u v;}"},
      {{"2;3 1 2 3;0", "1;1 9", "3;2 5 5;1 4;4 1 1 1 1"}, "n;repeat n {;m a[m];}"},
      {{"3;push 5;pop;push 2", "2;push 1;top", "4;push 3;push 4;pop;top"},
       R"(n;repeat n {;one of {;"pop";| "push" u;| "top";};})"},
      {{"3;1 2 7;2 1;1 1 5", "2;2 2;2 1", "1;1 4 4"},
       R"(n;repeat n {;one of {;"1" u v;| "2" w;};})"},
      {{"1 2;3 4;0 0", "5 5;0 0", "7 1;2 2;9 3;0 0"}, R"(repeat T until "0 0" {;u v;})"},
      {{"2;1 2;3;4 5 6;0", "1;7;0", "3;1 1 1;1;2;2;3 3;0"}, R"(repeat T until "0" {;n;a[n];})"},
      {{"10 20;3 4", "50 5", "70 11;2 2;9 3"}, "repeat T until eof {;u v;}"},
      {{"2;1.50 2.25;0.00 -3.10", "1;9.99 1.00"}, "n;repeat n {;u:real(2) v:real(2);}"},
      {{"1.5", "2", "0.125"}, "k:decimal(3)"},
      {{"5 1 4", "2", "9 9 9 9 9"}, "a[n until eol]"},
      {{"hello big world", "a b", "one"}, "s:line"},
      {{"2;ann 5;bob 7", "1;cy 1"}, "n;repeat n {;s:string u;}"},
      {{"2;;1;4;;2;5 6", "1;;3;1 2 3"}, R"(t;repeat t {;"";n;a[n];})"},
      {{"3;1;2 3;4 5 6", "2;1;1 1", "4;1;1 2;1 2 3;9 9 9 9"}, "n;repeat n {;a[m until eol];}"},
      {{"7;1 2;3", "9;5;5 5 5;8;8", "100;1 1 1 1"}, "none"},
      {{"żółw", "kot"}, "none"}};
  for (const auto& [samples, format] : cases) EXPECT_EQ(format_of(samples), format);
}

TEST(Infer, DescribesNothingThatAProblemTomlCannotHold) {
  EXPECT_EQ(format_of({"2;3 2;1 2;2 3;\xe2#ab"}), "none");
  EXPECT_EQ(format_of({"2;3 2;1 2;2 3;\xe2\"ab"}), "none");
}

TEST(Infer, FindsWhatAlwaysHeld) {
  const std::vector<std::pair<Texts, std::string>> cases{
      {{"3;3 1 2", "4;2 4 1 3"}, "permutation(a)"},
      {{"3;1 5 5", "4;2 4 7 30"}, "sorted(a)"},
      {{"3;1 5 6", "4;2 4 7 30"}, "increasing(a)"},
      {{"3;9 5 6", "4;2 40 7 30"}, "distinct(a)"},
      {{"3;1 2;3 1", "5;1 2;2 3;4 3;3 5"}, "tree(n, u, v)"},
      {{"3;0 2;1 0", "5;0 1;1 2;3 2;2 4"}, "0 <= u, v < n"},
      {{"3 3;1 2;3 1;2 3", "4 3;1 2;2 3;4 3", "2 1;1 2"}, "connected(n, u, v)"},
      {{"5 2;1 3;3 3", "9 3;2 9;4 4;1 2"}, "u <= v"},
      {{"2 2;S.;#.", "2 3;.#.;..S"}, R"(count(g, "S") == 1)"},
      {{"ab-d", "c]"}, R"(s in [\-\]a-d])"},
      {{"3;9 -5 6", "4;2 40 2 30"}, "-5 <= a <= 40"}};
  for (const auto& [samples, promise] : cases) {
    const Texts found = inferred(samples).value_or(Description()).constraints;
    EXPECT_EQ(std::ranges::count(found, promise), 1) << promise << " in " << join(found, "; ");
  }
}

// Forty inputs from a description stand in for a generator's.
TEST(Infer, FindsRarerPromisesInManyInputs) {
  const std::vector<std::tuple<std::string, Texts, std::string>> cases{
      {"n;repeat n {;u v;}", {"1 <= n <= 9", "10 <= u <= v <= 99"}, "v[i] < u[i + 1]"},
      {"k x", {"1 <= k, x <= 99"}, "k % x == 0"},
      {"n;a[n]", {"1 <= n <= 9", "1 <= a <= 9"}, "sum(a) % 2 == 0"},
      {"n;a[n - 1]", {"2 <= n <= 9", "1 <= a <= 9"}, "a[i] <= i"},
      {"n k;a[n]", {"2 <= n <= 9", "1 <= a, k <= 99"}, "sum(i < j and a[i] + a[j] == k) == 1"},
      {"s:string", {"len(s) <= 12", "s in [()]"}, "balanced(s)"},
      {"n m;g[n][m]:char",
       {"3 <= n, m <= 6", "g in [.#]"},
       R"(g[1][j] == "#" and g[n][j] == "#" and g[i][1] == "#" and g[i][m] == "#")"}};
  for (auto [input, constraints, promise] : cases) {
    constraints.push_back(promise);
    const LoadedProblem problem = problem_of(input, constraints);
    Generator generator(problem, spec_of(problem));
    Dice dice{rc::Random(1)};
    Texts texts(40);
    for (std::string& text : texts) text = generator.fresh(dice, 9).text();
    const Texts found = infer_description(texts, true).value_or(Description()).constraints;
    EXPECT_EQ(std::ranges::count(found, promise), 1) << promise << " in " << join(found, "; ");
  }
}

TEST(Infer, TakesNoCoincidenceInThreeTreesForARule) {
  const Texts found =
      inferred({"2;1 2", "4;1 2;2 3;1 4", "5;1 3;2 3;3 4;4 5"}).value_or(Description()).constraints;
  EXPECT_FALSE(has_any(join(found, ""), {"[i]"})) << join(found, "; ");
}

}  // namespace
}  // namespace crosscheck
