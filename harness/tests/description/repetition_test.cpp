#include "harness/description/generate/repetition.hpp"

#include "harness/core/support/interrupt.hpp"
#include "harness/description/generate/recipes.hpp"
#include "harness/programs/toolchain/source_text.hpp"
#include "harness/tests/support.hpp"

namespace crosscheck {
namespace {

const LoadedProblem& roads() {
  static const LoadedProblem problem =
      problem_of("n m;repeat m {;u v w;}",
                 {"2 <= n <= 50", "1 <= m <= 99", "1 <= u, v <= n", "1 <= w <= 999"});
  return problem;
}

TEST(Repetition, StepsItsValuesAndRaisesTheLimitThatHoldsThem) {
  Recipe recipe = recipe_of(read_input(spec_of(roads()), lines("2 2;1 2 9;2 1 8"), ""));
  const std::optional<Progression> kept;
  using P = Progression;
  recipe.repeated = {{},
                     {{0, 1, {kept, kept, P{1, 1}, P{2, 1}, P{1}}},
                      {0, 1, {kept, kept, P{1, 1}, P{2, 0, 1}, P{1, -2, 2}}},
                      {1, 0, {kept, kept, kept, kept, kept}}}};
  Builder builder(spec_of(roads()));
  recipe.scale = 6;
  EXPECT_EQ(print_input(roads().format(), follow(builder, recipe).value_or(recipe.sample)),
            lines("5 7;1 2 1;1 5 7;2 3 1;2 5 5;3 4 1;3 5 3;2 1 8"));
  recipe.scale = kFullScale;
  EXPECT_EQ(follow(builder, recipe).value_or(recipe.sample).columns[0], Column{50});
}

TEST(Repetition, GivesValidInputsOfEveryKindOfFormat) {
  for (const LoadedProblem& problem :
       {roads(),
        problem_of("t;repeat t {;n;a[n];}",
                   {"1 <= t <= 9", "1 <= n <= 200", "sum(n) <= 200", "-5 <= a <= 5"}),
        problem_of("n;repeat n - 1 {;u v;}", {"2 <= n <= 200", "1 <= u, v <= n", "tree(n, u, v)"}),
        problem_of("s:string", {"1 <= len(s) <= 200", "s in [ab.]"}),
        problem_of(R"(q;repeat q {;one of { "add" x | "ask" };})",
                   {"1 <= q <= 200", "0 <= x <= 9"})}) {
    Generator generator(problem, spec_of(problem));
    Dice dice(rc::Random(1));
    int long_ones = 0;
    for (int round = 0; round < 60; ++round) {
      std::optional<Recipe> recipe = draw_repetition(generator, dice, {});
      for (int step = 0; recipe && step < 4; ++step) {
        recipe->scale = 40;
        const std::optional<Input> made = follow(generator.builder(), *recipe);
        EXPECT_TRUE(!made || spec_of(problem).admits(*made));
        long_ones += made && volume(*made) > 30 ? 1 : 0;
        recipe = step == 1 ? with_other_sample(generator, *recipe, dice)
                           : varied(generator.builder(), *recipe, dice, {});
      }
    }
    EXPECT_GT(long_ones, 30) << problem.format().source.text;
  }
}

TEST(Deadline, EndsTheBuildingOfAnInputAndLeavesTheBuilderFit) {
  const LoadedProblem problem = problem_of("n;a[n]", {"1 <= n <= 9999", "0 <= a <= 9"});
  Builder builder(spec_of(problem));
  const Recipe recipe = plain_recipe(builder, Shape::Random, Shape::Random);
  {
    const Deadline past(0);
    EXPECT_THROW(follow(builder, recipe), OutOfTime);
    const Deadline shield(kNever);
    EXPECT_TRUE(follow(builder, recipe));
  }
  EXPECT_TRUE(follow(builder, recipe));
}

TEST(Preamble, MovesTheHeaderAboveItsPragmasAndKeepsLaterLinesInPlace) {
  const auto preamble = preamble_of(
      lines("// mine;#pragma GCC optimize(3);/* x */;# pragma GCC target(1);#include <h>;int x"),
      "h");
  EXPECT_EQ(preamble.value_or(Preamble()).pragmas,
            lines("#pragma GCC optimize(3);# pragma GCC target(1)"));
  EXPECT_EQ(
      preamble.value_or(Preamble()).header_first,
      lines("// mine;#include <h>;#pragma GCC optimize(3);/* x */;# pragma GCC target(1);int x"));
  for (const char* text : {"#define int long;#include <h>", "#pragma pack(1);#include <h>",
                           "#pragma GCC optimize(3) /*;#include <h>;*/", "#include <g>"})
    EXPECT_FALSE(preamble_of(lines(text), "h")) << text;
}

}  // namespace
}  // namespace crosscheck
