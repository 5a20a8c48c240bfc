#include <set>

#include "harness/description/generate/enumerator.hpp"
#include "harness/tests/support.hpp"

namespace crosscheck {
namespace {

std::multiset<std::string> enumerate(const Spec& spec) {
  std::multiset<std::string> texts;
  for (Enumerator walk(spec); walk.advance();) {
    if (walk.valid()) texts.insert(print_input(spec.format(), walk.input()));
  }
  return texts;
}

TEST(Enumerator, CountsMatchTheFormulas) {
  const std::vector<std::tuple<std::string, std::vector<std::string>, std::size_t>> scopes{
      {"n;p[n]", {"1 <= n <= 5", "permutation(p)"}, 1 + 2 + 6 + 24 + 120},
      {"a[4]", {"0 <= a <= 4", "sorted(a)"}, 70},
      {"a[3]", {"1 <= a <= 6", "increasing(a)"}, 20},
      {"a[4]", {"0 <= a <= 9", "sum(a) == 6"}, 84},
      {"n;repeat n - 1 {;u v;}", {"n == 4", "tree(n, u, v)"}, 16 * 6 * 8},
      {"repeat 3 {;u v;}", {"1 <= u < v <= 4", "simple(u, v)", "connected(4, u, v)"}, 16 * 6},
      {"repeat 2 {;u v;}", {"1 <= u, v <= 3", "acyclic(u, v)"}, 6 * 5},
      {"s:string", {"len(s) <= 3", "s in [ab]"}, 2 + 4 + 8},
      {"s:line", {"len(s) == 3", "s in [a ]"}, 4},
      {"w[2]:string", {"w in {\"push\", \"pop\", \"top\"}", "distinct(w)"}, 6},
      {"g[2][2]:char", {"g in [.#S]", "count(g, \"S\") == 1"}, 4 * 8},
      {"x:real(1)", {"-0.5 <= x < 1"}, 15},
      {"repeat 2 {;one of { \"1\" i | \"2\" l r };}", {"1 <= i <= 2", "1 <= l <= r <= 2"}, 5 * 5},
      {"repeat T until \"0\" {;x;}", {"T <= 2", "0 <= x <= 2"}, 1 + 2 + 4},
      {"repeat T until eof {;n;a[n];}",
       {"1 <= T <= 2", "1 <= n <= 2", "sum(n) <= 2", "0 <= a <= 1"},
       2 + 4 + 4},
  };
  for (const auto& [input, constraints, count] : scopes) {
    const LoadedProblem problem = problem_of(input, constraints);
    const auto texts = enumerate(spec_of(problem));
    EXPECT_EQ(texts.size(), count) << input;
    EXPECT_EQ(std::set(texts.begin(), texts.end()).size(), count) << input;
    Dice dice(rc::Random(1));
    EXPECT_NEAR(
        Enumerator(spec_of(problem)).estimate(dice, 2000).valid / static_cast<double>(count), 1,
        0.5)
        << input;
  }
}

// Every start, followed by every end.
Texts operator*(const Texts& starts, const Texts& ends) {
  Texts all;
  for (const std::string& start : starts) {
    for (const std::string& end : ends) all.push_back(start + end);
  }
  return all;
}

Texts numbers(int least, int most) {
  return least > most ? Texts{} : Texts{fmt::format("{} ", least)} + numbers(least + 1, most);
}

Texts repeated(int count, const Texts& item) {
  return count == 0 ? Texts{""} : item * repeated(count - 1, item);
}

// A line with a count, then that many items.
Texts list_of(int least, int most, const Texts& item) {
  if (least > most) return {};
  return (Texts{fmt::format("{}\n", least)} * repeated(least, item)) +
         list_of(least + 1, most, item);
}

const Texts kLine{"\n"};

// `all` is every input within the bounds, written out by the loops above and not by the engine.
struct Scope {
  std::string input;
  std::vector<std::string> bounds;
  Texts all;
  std::vector<std::string> leaves;
  std::vector<std::string> structures;
};

const std::vector<Scope> kScopes{
    {"x;n;a[n];y",
     {"-2 <= x <= 2", "0 <= n <= 2", "-1 <= a <= 2", "-1 <= y <= 3"},
     numbers(-2, 2) * kLine* list_of(0, 2, numbers(-1, 2)) * kLine* numbers(-1, 3),
     {"x", "y", "n", "a", "sum(a)", "max(a)", "min(a)", "count(a, 1)", "sum(a * x)", "a[i]",
      "a[i + 1]", "a[j]", "a[y]", "a[n]", "i", "gcd(a)", "count_distinct(all(a, x))"},
     {"distinct(a)", "sorted(a)", "distinct(a * a)", "y in a", "x in a", "prime(a)",
      "distinct(all(a, y))"}},
    {"T;repeat T {;n;a[n];}",
     {"0 <= T, n <= 2", "0 <= a <= 3"},
     list_of(0, 2, list_of(0, 2, numbers(0, 3)) * kLine),
     {"T", "n", "a", "sum(n)", "sum(a)", "max(a)", "min(n)", "sum(sum(a))", "max(sum(a))", "a[i]",
      "a[i - 1]", "n[i]", "a[T]", "count_distinct(a)", "sum(a[i] < a[i + 1])"},
     {"distinct(a)", "increasing(a)", "permutation(a)", "distinct(n)", "sorted(n)", "a in n",
      "T in n"}},
    {"k;q;repeat q {;one of { \"1\" i | \"2\" l r };}",
     {"1 <= k <= 3", "0 <= q, i, l, r <= 2"},
     numbers(1, 3) *
         kLine* list_of(
             0, 2,
             ((Texts{"1 "} * numbers(0, 2)) + (Texts{"2 "} * repeated(2, numbers(0, 2)))) * kLine),
     {"k", "q", "i", "l", "r", "sum(i)", "max(l)", "sum(r - l)", "len(i)"},
     {"distinct(i)", "sorted(l)", "distinct(l, r)", "increasing(l, r)", "simple(l, r)",
      "permutation(i)"}},
    {"n;m;repeat m {;u v;}",
     {"1 <= n <= 4", "0 <= m <= 2", "1 <= u, v <= 4"},
     numbers(1, 4) * kLine* list_of(0, 2, repeated(2, numbers(1, 4)) * kLine),
     {"n", "m", "u", "v", "sum(u)", "max(v)", "u[i]", "v[i + 1]", "u[v]"},
     {"tree(n, u, v)", "connected(n, u, v)", "simple(u, v)", "acyclic(u, v)", "distinct(u, v)",
      "sorted(u, v)", "permutation(v)", "v in u", "distinct(all(u, v))", "prime(u + v)"}},
};

std::string random_term(Dice& dice, const Scope& scope, int depth) {
  static const std::vector<std::string> constants{"0", "1", "2", "3", "(-2)"};
  static const std::vector<std::string> forms{"({} + {})",       "({} - {})",     "({} * {})",
                                              "({} / {})",       "({} % {})",     "min({}, {})",
                                              "max({}, {})",     "abs({} - {})",  "gcd({}, {})",
                                              "(({} + {}) ^ 2)", "({} ^ abs({}))"};
  if (depth == 0 || dice.chance(35)) return dice.pick(dice.chance(35) ? constants : scope.leaves);
  const std::string left = random_term(dice, scope, depth - 1);
  const std::string right = random_term(dice, scope, depth - 1);
  return fmt::format(fmt::runtime(dice.pick(forms)), left, right);
}

std::string random_constraint(Dice& dice, const Scope& scope) {
  static const std::vector<std::string> symbols{" < ", " <= ", " == ", " != ", " >= "};
  if (dice.chance(30)) return dice.pick(scope.structures);
  std::string text = random_term(dice, scope, 2);
  text += dice.pick(symbols);
  return text += random_term(dice, scope, 1);
}

class Soundness : public testing::TestWithParam<std::size_t> {};

// If narrowing or pruning dropped a valid input, `verify` would pass without having tried it.
TEST_P(Soundness, TheEnumeratorLosesNoValidInput) {
  const Scope& scope = kScopes[GetParam()];
  const LoadedProblem problem = problem_of(scope.input, scope.bounds);
  std::vector<Case> all;
  all.reserve(scope.all.size());
  for (const std::string& text : scope.all)
    all.emplace_back(problem, read_input(spec_of(problem), text, ""));
  const std::uint64_t rounds = environment("CROSSCHECK_THOROUGH").empty() ? 500 : 30000;
  std::uint64_t compared = 0;
  for (std::uint64_t seed = 0; seed < rounds; ++seed) {
    Dice dice{rc::Random(seed)};
    std::vector<std::string> texts{random_constraint(dice, scope)};
    if (dice.chance(25)) texts[0] += " or " + random_constraint(dice, scope);
    while (dice.chance(35)) texts.push_back(random_constraint(dice, scope));
    const std::vector<Snippet> more = snippets_of(texts, "test");
    Rules rules;
    if (!refusal([&] {
           rules = parse_rules(problem.format(), more, spec_of(problem).rules());
         }).empty())
      continue;
    const std::optional<Spec> narrowed = try_narrowing(spec_of(problem), more);
    std::multiset<std::string> expected;
    for (const Case& one : all) {
      // Bounds that leave a variable no value are refused, even though its loop could be empty.
      const bool vacuous = std::ranges::contains(one.input().columns, Column());
      if ((narrowed || !vacuous) && !find_violation(problem.format(), rules, one.input()))
        expected.insert(one.text());
    }
    EXPECT_TRUE((narrowed ? enumerate(*narrowed) : std::multiset<std::string>()) == expected)
        << join(texts, ", ");
    compared += expected.empty() ? 0 : 1;
  }
  EXPECT_GT(compared, rounds / 3);
}

INSTANTIATE_TEST_SUITE_P(Scope, Soundness, testing::Range(std::size_t{0}, kScopes.size()));

}  // namespace
}  // namespace crosscheck
