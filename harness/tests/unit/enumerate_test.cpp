#include <set>

#include "harness/generate/enumerator.hpp"
#include "harness/tests/unit/support.hpp"

namespace crosscheck {
namespace {

std::multiset<std::string> enumerate(const Spec& spec, const Rules& filter = {}) {
  std::multiset<std::string> texts;
  for (Enumerator walk(spec); walk.advance();) {
    if (walk.valid() && !find_violation(spec.format(), filter, walk.input()))
      texts.insert(print_input(spec.format(), walk.input()));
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
    const Task task = task_of(input, constraints);
    const auto texts = enumerate(spec_of(task));
    EXPECT_EQ(texts.size(), count) << input;
    EXPECT_EQ(std::set(texts.begin(), texts.end()).size(), count) << input;
    Dice dice(rc::Random(1));
    EXPECT_NEAR(Enumerator(spec_of(task)).estimate(dice, 2000).valid / static_cast<double>(count),
                1, 0.5)
        << input;
  }
}

std::string random_term(Dice& dice, int depth) {
  static const std::vector<std::string> leaves{
      "x",           "y",          "n", "a", "sum(a)", "max(a)", "min(a)",
      "count(a, 1)", "sum(a * x)", "0", "1", "2",      "3",      "(-2)"};
  static const std::vector<std::string> forms{
      "({} + {})",   "({} - {})",   "({} * {})",    "({} / {})",       "({} % {})",
      "min({}, {})", "max({}, {})", "abs({} - {})", "(({} + {}) ^ 2)", "({} ^ abs({}))"};
  if (depth == 0 || dice.chance(35)) return dice.pick(leaves);
  const std::string left = random_term(dice, depth - 1);
  const std::string right = random_term(dice, depth - 1);
  return fmt::format(fmt::runtime(dice.pick(forms)), left, right);
}

std::string random_comparison(Dice& dice) {
  static const std::vector<std::string> symbols{" < ", " <= ", " == ", " != ", " >= "};
  std::string text = random_term(dice, 2);
  text += dice.pick(symbols);
  return text += random_term(dice, 1);
}

// If narrowing dropped a valid input, `verify` would pass without having tried it.
TEST(Enumerator, NarrowingLosesNoValidInput) {
  const Task task =
      task_of("x n;a[n];y", {"-2 <= x <= 2", "0 <= n <= 2", "-1 <= a <= 2", "-1 <= y <= 3"});
  const std::uint64_t rounds = environment("CROSSCHECK_THOROUGH").empty() ? 600 : 30000;
  std::uint64_t compared = 0;
  for (std::uint64_t seed = 0; seed < rounds; ++seed) {
    Dice dice{rc::Random(seed)};
    std::vector<std::string> texts{random_comparison(dice)};
    if (dice.chance(25)) texts[0] += " or " + random_comparison(dice);
    if (dice.chance(30)) texts.push_back(random_comparison(dice));
    const std::vector<Snippet> more = snippets_of(texts, "test");
    Rules rules;
    if (!refusal([&] { rules = parse_rules(task.format(), more); }).empty()) continue;
    const auto expected = enumerate(spec_of(task), rules);
    const std::optional<Spec> narrowed = try_narrowing(spec_of(task), more);
    // Bounds that leave an array no value are refused, even though the array could be empty.
    if (!narrowed && std::ranges::all_of(expected, [](const std::string& text) {
          return text.find(" 0\n\n") != std::string::npos;
        }))
      continue;
    ASSERT_TRUE(narrowed && enumerate(*narrowed) == expected) << join(texts, ", ");
    ++compared;
  }
  EXPECT_GT(compared, rounds / 2);
}

}  // namespace
}  // namespace crosscheck
