// Positions, look-ups, pools, patterns, primes, polygons and integers of any length.
#include <set>

#include "harness/check/search/fixed_inputs.hpp"
#include "harness/check/shrink/shrinker.hpp"
#include "harness/core/support/clock.hpp"
#include "harness/description/generate/enumerator.hpp"
#include "harness/description/generate/recipes.hpp"
#include "harness/tests/support.hpp"

namespace crosscheck {
namespace {

struct Form {
  const char* name;
  std::string input;
  Texts constraints;
  std::string valid;
  std::string invalid;
  Texts scope;  // It narrows the constraints to inputs that can be counted by hand.
  std::size_t count;
  std::size_t least_values;  // In the largest input that is built.
};

const Texts kList{"1 <= n <= 5000", "1 <= a <= 10^6"};
const Texts kTiny{"n == 3", "a <= 3"};

const std::vector<Form> kForms{
    {"Neighbours", "n;a[n]", kList + Texts{"a[i] != a[i+1]"}, "3;1 2 1", "3;1 2 2", kTiny, 12,
     5000},
    {"Steps", "n;a[n]", kList + Texts{"abs(a[i] - a[i-1]) <= 1"}, "3;1 2 2", "2;1 3", kTiny, 17,
     5000},
    {"Rising",
     "n;a[n]",
     {"1 <= n <= 10^5", "1 <= a <= 10^4", "a[i+1] - a[i] >= 2"},
     "2;1 3",
     "2;1 2",
     {"n == 2", "a <= 4"},
     3,
     5000},
    {"Falling", "n;a[n]", kList + Texts{"a[i] > a[i+1]"}, "2;3 1", "2;1 1", kTiny, 1, 5000},
    {"Heap", "n;a[n]", kList + Texts{"a[i] <= a[2*i]", "a[i] <= a[2*i+1]"}, "3;1 3 2", "3;2 3 1",
     kTiny, 14, 5000},
    {"Fixed", "n;a[n]", kList + Texts{"a[1] < a[2]", "a[n] == 2"}, "1;2", "2;2 2", kTiny, 3, 5000},
    {"Parents",
     "n;p[n-1]",
     {"1 <= n <= 5000", "1 <= p[i] <= i"},
     "4;1 2 1",
     "4;1 3 1",
     {"n == 5"},
     24,
     5000},
    {"Rows",
     "n;repeat n {;l r;}",
     {"1 <= n <= 3000", "1 <= l <= r <= 10^9", "r[i] <= l[i+1]"},
     "2;1 2;2 2",
     "2;1 3;2 2",
     {"n == 2", "r <= 2"},
     5,
     6000},
    {"Palindrome",
     "s:string",
     {"len(s) <= 5000", "s in [a-c]", "s[i] == s[len(s) + 1 - i]"},
     "abcba",
     "ab",
     {"len(s) == 3"},
     9,
     5000},
    {"Symmetric",
     "n;d[n][n]",
     {"1 <= n <= 70", "0 <= d <= 99", "d[i][j] == d[j][i]", "d[i][i] == 0"},
     "2;0 5;5 0",
     "2;0 5;4 0",
     {"n == 3", "d <= 1"},
     8,
     4900},
    {"Changes", "n;a[n]", kList + Texts{"sum(a[i] != a[i+1]) <= 1"}, "3;1 2 2", "3;1 2 1", kTiny,
     15, 5000},
    {"LookUp",
     "R C q;g[R][C]:char;repeat q {;r c;}",
     {"1 <= R, C <= 60", "1 <= q <= 999", "g in [.#]", "1 <= r <= R", "1 <= c <= C",
      "g[r][c] == \".\""},
     "1 2 1;#.;1 2",
     "1 2 1;#.;1 1",
     {"R == 1", "C == 2", "q == 1"},
     4,
     5500},
    {"OnePair", "n;a[n];k", kList + Texts{"1 <= k <= 10^9", "sum(i < j and a[i] + a[j] == k) == 1"},
     "3;1 2 4;6", "3;1 1 1;2", kTiny + Texts{"k <= 9"}, 36, 5000},
    {"EveryPair",
     "n;a[n]",
     {"1 <= n <= 60", "1 <= a <= 10^6", "i == j or abs(a[i] - a[j]) > 1"},
     "2;1 3",
     "3;1 5 2",
     {"n == 2", "a <= 4"},
     6,
     60},
    {"Member",
     "n q;a[n];k[q]",
     kList + Texts{"1 <= q <= 999", "k in a"},
     "2 1;4 9;9",
     "2 1;4 9;5",
     {"n == 2", "q == 1", "a <= 3"},
     15,
     5900},
    {"WordMember",
     "n;w[n]:string;s:string",
     {"1 <= n <= 999", "len(w) <= 9", "w in [a-z]", "s in w"},
     "2;ab c;c",
     "2;ab c;b",
     {"n == 2", "len(w) == 1", "w in [ab]"},
     6,
     5000},
    {"ColumnShape",
     "n;w[n]:string",
     {"1 <= n <= 999", "matches(w, \"[A-Z][a-z]{1,9}\")", "distinct(w)"},
     "1;Ann",
     "1;ANn",
     {"n == 1", "len(w) <= 3", "w in [Aab]"},
     6,
     5000},
    {"Escapes",
     "s:line",
     {"len(s) <= 5000", R"(matches(s, "^\d+(?:[ +\-^\]]\d+)*\.?$"))"},
     "1^2 30]4-5.",
     "1++2",
     {"len(s) == 3", "s in [1+]"},
     2,
     5000},
    {"Sums",
     "n;s:string",
     {"n <= 5002", "len(s) == n", "matches(s, \"[0-9]([+*][0-9])*\")"},
     "3;1+2",
     "2;12",
     {"n <= 4", "s in [1+*]"},
     3,
     5000},
    {"Brackets",
     "s:string",
     {"len(s) <= 5001", R"(s in [()\[\]])", "balanced(s)"},
     "([])()",
     "([)]",
     {"len(s) <= 6"},
     2 + 8 + 40,
     5000},
    {"BracketRow",
     "n;s[n]:char",
     {"1 <= n <= 5000", "s in [()x]", "balanced(s)"},
     "3;(x)",
     "2;)(",
     {"n == 3"},
     4,
     5000},
    {"Primes",
     "n;a[n]",
     kList + Texts{"prime(a)"},
     "2;2 999983",
     "1;561",
     {"n == 1", "a <= 100"},
     25,
     5000},
    {"Coprime",
     "n;repeat n {;a b;}",
     kList + Texts{"1 <= b <= 10^6", "gcd(a, b) == 1"},
     "1;4 9",
     "1;4 6",
     {"n == 1", "a, b <= 4"},
     11,
     10000},
    {"Divisor",
     "n;a[n]",
     kList + Texts{"gcd(a) == 6"},
     "2;12 18",
     "2;12 24",
     {"n == 2", "a <= 18"},
     7,
     5000},
    {"Kinds",
     "n;a[n]",
     kList + Texts{"count_distinct(a) == 3"},
     "4;1 5 1 2",
     "3;1 1 2",
     {"n == 4", "a <= 3"},
     36,
     5000},
    {"Pool",
     "n m;a[n];b[m]",
     kList + Texts{"1 <= m <= 999", "1 <= b <= 10^6", "distinct(all(a, b))"},
     "1 2;1;2 3",
     "1 2;3;2 3",
     {"n == 1", "m == 2", "a, b <= 3"},
     6,
     5900},
    {"Polygon",
     "n;repeat n {;x y;}",
     {"n <= 2000", "0 <= x, y <= 10^5", "convex(x, y)"},
     "4;0 0;2 0;2 2;0 2",
     "5;0 2;4 2;1 0;2 4;3 0",
     {"n <= 5", "x, y <= 1"},
     4 * 3 + 4,
     4000},
    {"SearchTree",
     "n;t[n]:tree",
     {"0 <= n <= 3000", "1 <= t <= 10^6", "bst(t)"},
     "3;2 1 3",
     "3;3 1 null null 4",
     {"n == 3", "t <= 4"},
     5 * 4,
     2900},
    {"Rooted",
     "n;p[n]",
     {"1 <= n <= 3000", "0 <= p <= n", "rooted(p)", "count(p, 0) == 1"},
     "3;3 0 2",
     "3;3 0 1",
     {"n == 4"},
     64,
     2900},
    {"FirstLetters",
     "k;s:string",
     {"1 <= k <= 26", "len(s) == k", "s in [A-Z]", "permutation(s)"},
     "3;BCA",
     "3;BDA",
     {"k <= 3"},
     1 + 2 + 6,
     2},
    {"EndMark",
     "a[k until \"0\"];x",
     {"0 <= k <= 3000", "1 <= a, x <= 9"},
     "4 5 0;7",
     "4 15 0;7",
     {"k <= 2", "a, x <= 2"},
     (1 + 2 + 4) * 2,
     2900},
    {"Big",
     "a b",
     {"-10^20 < a < 10^30", "5 <= b <= 10^5000"},
     "-99999999999999999999 5",
     "-100000000000000000000 5",
     {"-11 < a <= 11", "b < 10"},
     22 * 5,
     5000},
    {"BigOrder",
     "a:bigint b:bigint",
     {"0 <= a < b <= 2^64 - 1"},
     "9 18446744073709551615",
     "1 18446744073709551616",
     {"b <= 11"},
     66,
     40},
    {"Tree",
     "n;t[n]:tree",
     {"0 <= n <= 5000", "0 <= t <= 9"},
     "3;1 null 2 3",
     "2;1 null null 2",
     {"n <= 4", "t == 0"},
     1 + 1 + 2 + 5 + 14,
     10000},
};

// Its name is the test's.
std::ostream& operator<<(std::ostream& out, const Form& form) { return out << form.name; }

class Forms : public testing::TestWithParam<Form> {
 protected:
  const Form& form = GetParam();
  const LoadedProblem problem = problem_of(form.input, form.constraints);
  const Spec& spec = spec_of(problem);
};

TEST_P(Forms, AcceptAndRefuse) {
  EXPECT_EQ(print_input(spec.format(), read_input(spec, lines(form.valid), "in")),
            lines(form.valid));
  EXPECT_TRUE(
      says(refusal([&] { read_input(spec, lines(form.invalid), "in"); }), "breaks the constraint"));
}

TEST_P(Forms, AreEnumerated) {
  std::set<std::string> texts;
  for (Enumerator walk(narrowed(spec, snippets_of(form.scope, "test"))); walk.advance();) {
    if (walk.valid()) texts.insert(print_input(spec.format(), walk.input()));
  }
  EXPECT_EQ(texts.size(), form.count);
}

TEST_P(Forms, AreBuiltDirectlyAtEverySize) {
  Builder builder(spec);
  Dice dice{rc::Random(1)};
  std::set<std::uint64_t> hashes;
  int built = 0;
  for (int attempt = 0; attempt < 100; ++attempt) {
    const std::optional<Input> made = builder.build({.dice = &dice, .scale = 2 + attempt / 2});
    built += made ? 1 : 0;
    if (made) hashes.insert(hash_input(*made));
  }
  EXPECT_GE(built, 70);
  EXPECT_GE(hashes.size(), 45U);
  const std::optional<Input> largest =
      follow(builder, plain_recipe(builder, Shape::Random, Shape::Middle));
  EXPECT_GE(volume(largest.value_or(Input())), form.least_values);
}

INSTANTIATE_TEST_SUITE_P(Constraint, Forms, testing::ValuesIn(kForms),
                         testing::PrintToStringParamName());

std::string shrunk(const std::string& form, const std::function<bool(const Values&)>& fails) {
  const Form& its = *std::ranges::find(kForms, form, &Form::name);
  const LoadedProblem problem = problem_of(its.input, its.constraints);
  const auto is_failing = [&](const Case& one) {
    return fails(Values(problem.format(), one.input()));
  };
  Generator generator(problem, spec_of(problem));
  Dice dice{rc::Random(2)};
  Case start = generator.fresh(dice, 40);
  while (!is_failing(start)) start = generator.fresh(dice, 40);
  Shrinker shrinker(problem, spec_of(problem), start.input(), {is_failing, now() + 1e6});
  minimise(shrinker);
  return replace_all(shrinker.best_case().text(), "\n", ";");
}

bool keeps_all(const Values& /*values*/) { return true; }

TEST(Constraints, ShrinkToTheirMinimum) {
  const auto has = [](int least) {
    return [least](const Values& values) { return values.number("n") >= least; };
  };
  EXPECT_EQ(shrunk("Neighbours", has(3)), "3;1 2 1;");
  EXPECT_EQ(shrunk("LookUp", keeps_all), "1 1 1;.;1 1;");
  EXPECT_EQ(shrunk("OnePair", has(3)), "3;1 1 2;2;");
  EXPECT_EQ(shrunk("Member", keeps_all), "1 1;1;1;");
  EXPECT_EQ(shrunk("WordMember", keeps_all), "1;a;a;");
  EXPECT_EQ(shrunk("ColumnShape", has(2)), "2;Aa Ab;");
  EXPECT_EQ(shrunk("Brackets",
                   [](const Values& values) { return has_any(values.strings("s")[0], {"[("}); }),
            "[()];");
  EXPECT_EQ(
      shrunk("Primes",
             [](const Values& values) { return std::ranges::max(values.numbers("a")) > 1000; }),
      "1;1009;");
  EXPECT_EQ(shrunk("Divisor", has(2)), "2;6 6;");
  EXPECT_EQ(shrunk("Kinds", keeps_all), "3;1 2 3;");
  EXPECT_EQ(shrunk("Pool", keeps_all), "1 1;1;2;");
  EXPECT_EQ(shrunk("Polygon", has(4)), "4;0 0;1 0;1 1;0 1;");
  EXPECT_EQ(shrunk("BigOrder",
                   [](const Values& values) { return values.unsigned_number("b") >> 63 != 0; }),
            "0 9223372036854775808;");
  EXPECT_EQ(shrunk("Tree", has(3)), "3;0 0 0;");
}

TEST(Constraints, DeletingARowKeepsWhatPointsAtLaterOnes) {
  const LoadedProblem problem = problem_of("n;p[n-1]", {"1 <= n <= 99", "1 <= p[i] <= i"});
  // Vertex 9 has three children, and no other vertex has.
  const Input start = read_input(spec_of(problem), lines("12;1 2 3 4 5 6 7 8 9 9 9"), "");
  const auto proposals =
      shrinks_of(problem, spec_of(problem), start, 0).value_or(std::vector<Input>());
  EXPECT_EQ(std::ranges::count(proposals, read_input(spec_of(problem), lines("7;1 2 3 4 4 4"), "")),
            1);
}

TEST(Constraints, ALoopWithNoStatedCountGetsADefaultThatRefusesNoFile) {
  const LoadedProblem problem = problem_of("repeat until eof {;x;}", {"1 <= x <= 9"});
  EXPECT_EQ(spec_of(problem).facts(0).range, (Interval{1, 100}));
  EXPECT_EQ(read_input(spec_of(problem), replace_all(std::string(500, '1'), "1", "1\n"), "")
                .columns[0][0],
            500);
}

TEST(Constraints, AMistakeNamesWhatWouldWork) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"a < b", "all(a, b)"},
      {"a[1][2] == 1", "takes 1 subscript"},
      {"i == j or abs(a[i] - a[j]) > 1", "a[i + 1]"},
      {"distinct(a[i])", "a[i] <= a[i + 1]"},
      {"matches(a, \"x\")", ":string"},
      {"matches(s, \"(a\")", "never closed, at character 1"},
      {"matches(s, \"(?=a)\")", "look-arounds"},
      {"matches(s, \"a{5000}\")", "len(s)"},
      {"s in [^a]", "matches("},
      {"s in a", "of its type"},
      {"a_i <= i", "a[i]"},
      {"all(a, b) <= 5", "1 <= a, b <= 9"}};
  for (const auto& mistake : mistakes) {
    EXPECT_TRUE(says(refusal([&] {
                       problem_of("n m;a[n];b[m];s:string",
                                  {"1 <= n, m, a, b, len(s) <= 5000", "s in [a-z]", mistake.first});
                     }),
                     mistake.second));
  }
}

}  // namespace
}  // namespace crosscheck
