#include "harness/check/search/fixed_inputs.hpp"

#include <set>

#include "harness/check/search/scheduler.hpp"
#include "harness/check/shrink/shrinker.hpp"
#include "harness/core/support/clock.hpp"
#include "harness/tests/support.hpp"

namespace crosscheck {
namespace {

// The names that `classify` gives to the fixed large inputs.
std::set<std::string> kinds_in(const LoadedProblem& problem,
                               const std::function<std::string(const Values&)>& classify) {
  Builder builder(spec_of(problem));
  std::set<std::string> kinds;
  for (const Recipe& recipe : largest_recipes(builder)) {
    const std::optional<Input> input = follow(builder, recipe);
    EXPECT_TRUE(input && spec_of(problem).admits(*input)) << recipe.name;
    if (input) kinds.insert(classify(Values(problem.format(), *input)));
  }
  kinds.erase("");
  return kinds;
}

using Kinds = std::set<std::string>;

TEST(LargeInputs, StartsWithTheSmallestInputsWhateverTheSeed) {
  const LoadedProblem problem = problem_of("n", {"1 <= n <= 10^9"});
  for (const std::uint64_t seed : {1, 2}) {
    Scheduler scheduler(problem, spec_of(problem), {seed});
    for (std::uint64_t number = 0; number < 4; ++number)
      EXPECT_EQ(scheduler.offer(number).text(), fmt::format("{}\n", number + 1));
  }
}

TEST(LargeInputs, HasListsOfFullSizeInEveryOrder) {
  EXPECT_EQ(kinds_in(problem_of("n;a[n]", {"1 <= n <= 500", "1 <= a <= 10^9"}),
                     [](const Values& values) -> std::string {
                       const Column& a = values.numbers("a");
                       const std::size_t distinct = std::set(a.begin(), a.end()).size();
                       return a.size() < 500                              ? "short"
                              : distinct == 1                             ? (a[0] == 1               ? "least"
                                                                             : a[0] == 1'000'000'000 ? "greatest"
                                                                                                     : "equal")
                              : distinct == 2                             ? "few"
                              : distinct < 500                            ? ""
                              : std::ranges::is_sorted(a)                 ? "up"
                              : std::ranges::is_sorted(a, std::greater()) ? "down"
                                                                          : "distinct";
                     }),
            (Kinds{"least", "greatest", "equal", "few", "up", "down", "distinct"}));
}

TEST(LargeInputs, HasTheMostTestsAndTheBiggestTest) {
  const LoadedProblem problem =
      problem_of("T;repeat T {;n;a[n];}",
                 {"1 <= T <= 1000", "1 <= n <= 5000", "sum(n) <= 5000", "0 <= a <= 9"});
  EXPECT_EQ(kinds_in(problem,
                     [](const Values& values) -> std::string {
                       return values.number("T") == 1000       ? "many"
                              : values.numbers("n")[0] == 5000 ? "huge"
                                                               : "";
                     }),
            (Kinds{"huge", "many"}));
}

TEST(LargeInputs, SharesALimitInEveryWay) {
  EXPECT_EQ(kinds_in(problem_of("R C;a[R][C]", {"1 <= R, C <= 400", "R * C <= 400", "0 <= a <= 1"}),
                     [](const Values& values) {
                       return fmt::format("{}x{}", values.number("R"), values.number("C"));
                     }),
            (Kinds{"400x1", "20x20", "1x400"}));
}

TEST(LargeInputs, HasPathsAndStarsWithOrWithoutAStructure) {
  for (const char* rule : {"tree(n, u, v)", "u != v"}) {
    const LoadedProblem problem =
        problem_of("n;repeat n - 1 {;u v;}", {"2 <= n <= 300", "1 <= u, v <= n", rule});
    const Kinds kinds = kinds_in(problem, [](const Values& values) -> std::string {
      std::vector<int> degrees(301);
      for (const char* end : {"u", "v"}) {
        for (const std::int64_t vertex : values.numbers(end)) ++degrees[vertex];
      }
      return std::ranges::count(degrees, 2) == 298 ? "path"
             : std::ranges::max(degrees) == 299    ? "star"
                                                   : "";
    });
    EXPECT_EQ(kinds, (Kinds{"path", "star"})) << rule;
  }
}

TEST(Recipes, EveryGraphShapeKeepsEveryStructure) {
  for (const char* rule : {"connected(n, u, v)", "simple(u, v)", "acyclic(u, v)", "u < v"}) {
    const LoadedProblem problem =
        problem_of("n m;repeat m {;u v w;}",
                   {"2 <= n <= 40", "1 <= m <= 90", "1 <= u, v <= n", "1 <= w <= 99", rule});
    Builder builder(spec_of(problem));
    Recipe recipe = plain_recipe(builder, Shape::Random, Shape::Random);
    Dice dice(rc::Random(1));
    for (int shape = 1; shape <= static_cast<int>(GraphShape::Widest); ++shape) {
      recipe.graph = {static_cast<GraphShape>(shape), shape % 2 == 0, shape % 3 == 0,
                      shape % 4 == 0};
      EXPECT_TRUE(builder.build(
          {.dice = &dice, .scale = kFullScale, .extreme = Extreme::Broad, .recipe = &recipe}))
          << rule << ", " << name_of(recipe.graph.shape);
    }
  }
}

TEST(Recipes, VariedOnesGiveValidInputsAtAnyScale) {
  const LoadedProblem problem =
      problem_of("n q k;a[n];s:string;repeat q {;l r;}",
                 {"1 <= n, q <= 70", "1 <= k <= n", "-2^63 <= a <= 2^63 - 1", "distinct(a)",
                  "len(s) <= 50", "s in [.#a]", "1 <= l <= r <= n"});
  Builder builder(spec_of(problem));
  Dice dice(rc::Random(1));
  Recipe recipe = plain_recipe(builder, Shape::Random, Shape::Random);
  for (int round = 0; round < 1500; ++round) {
    recipe = varied(builder, recipe, dice, {{-5, 0, 1, INT64_MAX}, {}});
    recipe.scale = dice.between(1, 80);
    const std::optional<Input> input = follow(builder, recipe);
    ASSERT_TRUE(input) << recipe.name;
    EXPECT_EQ(bulk_of(problem.format(), *input).tokens, size_of(problem.format(), *input).tokens);
    EXPECT_EQ(follow(builder, recipe_of(*input)), input);
  }
}

TEST(Scheduler, SizesCoverEveryOrderOfMagnitude) {
  const LoadedProblem problem = problem_of("n;a[n]", {"1 <= n <= 2e5", "1 <= a <= 9"});
  Scheduler scheduler(problem, spec_of(problem), {.seed = 7, .runs_programs = true});
  std::set<int> bits;
  for (std::uint64_t number = 0; number < 10'000; ++number)
    bits.insert(std::bit_width(scheduler.offer(number).input().columns[1].size()));
  EXPECT_EQ(bits.size(), 18U);
}

TEST(Shrink, ALargeOnlyFailureTakesRunsThatGrowWithTheLogarithmOfItsSize) {
  const LoadedProblem problem = problem_of("n;a[n]", {"1 <= n <= 10^5", "1 <= a <= 10^9"});
  Builder builder(spec_of(problem));
  const auto runs_for = [&](std::size_t least) {
    const auto fails = [&](const Case& input) {
      const Column& a = input.input().columns[1];
      return a.size() >= least && std::set(a.begin(), a.end()).size() > a.size() / 2;
    };
    Recipe recipe = plain_recipe(builder, Shape::Random, Shape::Random);
    recipe.scale = static_cast<std::int64_t>(3 * least);
    Shrinker shrinker(problem, spec_of(problem), follow(builder, recipe).value_or(Input()),
                      {fails, now() + 1e6});
    minimise(shrinker);
    EXPECT_EQ(shrinker.best().columns[1].size(), least);
    return shrinker.runs();
  };
  EXPECT_LT(runs_for(8000), runs_for(2000) * 3 / 2);
}

TEST(Distinct, FindsTheOneRepeatInALongList) {
  const LoadedProblem problem = problem_of("a[9000]", {"0 <= a <= 10^9", "distinct(a)"});
  Builder builder(spec_of(problem));
  Input input =
      follow(builder, plain_recipe(builder, Shape::Random, Shape::Random)).value_or(Input());
  input.columns[0][8765] = input.columns[0][12];
  const auto violation = find_violation(problem.format(), spec_of(problem).rules(), input);
  EXPECT_EQ(violation ? violation->row : 0, 8765U);
}

}  // namespace
}  // namespace crosscheck
