#include <rapidcheck.h>
#include "crosscheck/problem.hpp"
#include "harness/check/shrink/shrinker.hpp"
#include "harness/tests/support.hpp"

namespace crosscheck {
namespace {

TEST(Values, WalksRowsAndSaysWhichBranchEachTook) {
  const LoadedProblem problem = problem_of(R"(q;repeat q {;one of { "add" x | "list" k x a[k] };})",
                                           {"1 <= q, k <= 9", "0 <= x, a <= 99"});
  const Input input = read_input(spec_of(problem), lines("3;list 2 7 10 11;add 5;list 1 8 12"), "");
  const Values values(problem.format(), input);
  std::string walked;
  for (const Values& row : values.rows("x")) {
    walked += fmt::format("{}/{} x={}", row.branch(), row.number("q"), row.number("x"));
    for (const Values& item : row.rows("a"))
      walked += fmt::format(" {}+{}", item.number("a"), item.number("k"));
    walked += ";";
  }
  EXPECT_EQ(walked, "1/3 x=7 10+2 11+2;0/3 x=5;1/3 x=8 12+1;");
  EXPECT_THROW(values.rows("x")[1].number("k"), HarnessError);
  EXPECT_THROW(values.rows("q"), HarnessError);
  EXPECT_THROW(values.number("x"), HarnessError);
}

TEST(Values, GivesDoublesAndUnsignedValues) {
  const LoadedProblem problem =
      problem_of("x:real(2) u", {"-9 <= x <= 9", "-2^63 <= u <= 2^63 - 1"});
  const Input input = read_input(spec_of(problem), lines("-1.25 -1"), "");
  const Values values(problem.format(), input);
  EXPECT_EQ(values.real("x"), -1.25);
  EXPECT_EQ(values.unsigned_number("u"), UINT64_MAX);
}

// Only the generator knows the rule that the values keep, so no other pass can lower them.
TEST(Generators, TheirOwnShrinksAreAPass) {
  using Pair = std::vector<std::int64_t>;
  const auto tied = [](std::int64_t a) { return Pair{a, a * a * 7919 % 1'000'003}; };
  Problem<Pair, int> typed(
      "input = 'a[2]'\nconstraints = ['0 <= a <= 10^7']",
      [](const Values& values) { return values.numbers("a"); },
      [](const int&) { return std::string(); });
  typed.writer([](const Pair& pair, Writer& to) { to.numbers("a", pair); });
  typed.generator("tied", [&](const Pair&, const Bounds&) {
    return rc::gen::map(rc::gen::resize(100, rc::gen::inRange<std::int64_t>(5000, 1'000'000)),
                        tied);
  });
  const LoadedProblem problem = built_in_problem(typed);
  Generator generator(problem, spec_of(problem));
  Dice dice(rc::Random(1));
  const Case made = generator.shaped(dice, generator.fresh(dice, 1));
  const auto fails = [&](const Case& input) {
    const Column& a = input.input().columns[0];
    return a[0] >= 5000 && a == tied(a[0]);
  };
  Shrinker shrinker(problem, spec_of(problem), made.input(),
                    {.fails = fails, .deadline = 1e18, .birth = *made.birth});
  minimise(shrinker);
  EXPECT_EQ(shrinker.best().columns[0], tied(5000));
}

}  // namespace
}  // namespace crosscheck
