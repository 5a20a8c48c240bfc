// Steering, on programs that are one comparison each; the dictionary; and shapes.
#include "harness/check/search/input_steering.hpp"

#include <numeric>

#include "harness/core/guide/frontier.hpp"
#include "harness/description/generate/generator.hpp"
#include "harness/description/generate/mutators.hpp"
#include "harness/tests/support.hpp"

namespace crosscheck {
namespace {

Trace comparing(Wide left, std::int64_t right) {
  return {{{1, 1, left == right ? 1U : 0U, 0, kInt64.clamp(left - right), right}}};
}

// Of 20 attempts from the least input, how many make `left` equal to the goal.
int landings(const LoadedProblem& problem, const std::function<Wide(const Input&)>& left,
             std::int64_t goal) {
  Builder builder(spec_of(problem));
  const auto tracer = [&](const Input& input) {
    EXPECT_TRUE(builder.spec().admits(input));
    return comparing(left(input), goal);
  };
  const Input least = builder.build({}).value_or(Input());
  int landed = 0;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Dice dice{rc::Random(seed)};
    InputSteering steering(builder, dice, tracer, 60);
    const auto found =
        steering.solve({0, least, tracer(least)}, 1, steering.draw_direction(least), {});
    landed +=
        std::ranges::any_of(found, [&](const Input& input) { return left(input) == goal; }) ? 1 : 0;
  }
  return landed;
}

TEST(Steering, SolvesWhatIsLinearCurvedOrStepped) {
  const LoadedProblem problem = problem_of("x", {"1 <= x <= 10^9"});
  const auto x = [](const Input& input) { return Wide{input.columns[0][0]}; };
  EXPECT_EQ(landings(
                problem, [&](const Input& input) { return 7 * x(input) + 3; }, 700'000'010),
            20);
  EXPECT_GE(
      landings(
          problem, [&](const Input& input) { return x(input) * x(input); }, 15241578750190521),
      10);
  EXPECT_GE(landings(
                problem, [&](const Input& input) { return x(input) / 1000; }, 54321),
            5);
}

TEST(Steering, GrowsAnArrayToReachASum) {
  const LoadedProblem problem = problem_of("n\na[n]", {"1 <= n <= 500", "1 <= a <= 1000"});
  const auto sum = [](const Input& input) {
    return std::accumulate(input.columns[1].begin(), input.columns[1].end(), Wide{0});
  };
  EXPECT_GE(landings(problem, sum, 123'457), 5);
}

TEST(Steering, RaisesTheCountThatHoldsAPositionBack) {
  const LoadedProblem problem = problem_of("n r\na[n]", {"1 <= r <= n <= 500", "1 <= a <= 9"});
  EXPECT_GE(landings(
                problem, [](const Input& input) { return input.columns[1][0]; }, 257),
            10);
}

TEST(Frontier, KeepsOnlyTheHoldersOfScoresAndStaysBounded) {
  Frontier<Input> frontier({512, 100, 100, 1000});
  const auto offer = [&](std::int64_t value, const Trace& trace) {
    Input input;
    input.columns = {{value}};
    frontier.consider(0, trace.sites, 0, 1, [&] { return input; });
  };
  for (const std::int64_t value : {1000, -7, 5000}) offer(value, comparing(value, 0));
  frontier.learn(frontier.update());
  for (const std::int64_t value : {100, 10, 900}) offer(value, comparing(value, 0));
  frontier.learn(frontier.update());
  ASSERT_EQ(frontier.cases().size(), 2U);
  EXPECT_EQ(frontier.cases()[0].columns[0][0], -7);
  EXPECT_EQ(frontier.cases()[1].columns[0][0], 10);
  for (std::int64_t edge = 1; edge < 2000; ++edge) {
    offer(edge, {{{static_cast<std::uint64_t>(2 * edge), 1, 0, 0, 0}}});
    frontier.learn(frontier.update());
  }
  EXPECT_EQ(frontier.cases().size(), 512U);
}

TEST(Dictionary, ReadsLiteralsAndWhatNeighboursMake) {
  Dictionary dictionary;
  dictionary.read(
      "int M = 1e9 + 7, N = (1 << 20), x86 = 0xff, K = 1'000LL; if (s == \"no way\") 10**5");
  for (const std::int64_t number : {1'000'000'007, 1 << 20, 255, 1000, 100'000})
    EXPECT_EQ(std::ranges::count(dictionary.numbers, number), 1) << number;
  EXPECT_EQ(std::ranges::count(dictionary.numbers, 86), 0);
  EXPECT_EQ(dictionary.words, (std::vector<std::string>{"no", "no way", "way"}));
}

TEST(Mutators, CollidingStringsCollide) {
  const auto collide = [](const std::array<std::string, 2>& pair, Wide base, Wide modulus) {
    std::array<Wide, 2> hashes{};
    for (const int i : {0, 1}) {
      for (const char letter : pair[i]) hashes[i] = (hashes[i] * base + letter) % modulus;
    }
    return pair[0] != pair[1] && hashes[0] == hashes[1];
  };
  EXPECT_TRUE(collide(colliding_strings(131, 1'000'000'007, 'a'), 131, 1'000'000'007));
  EXPECT_TRUE(collide(thue_morse_strings(1024, 'a'), 911'382'323, Wide{1} << 64));
}

TEST(Mutators, EachAppliesAndGivesOnlyValidInputs) {
  const LoadedProblem problem =
      problem_of("n\nrepeat n {\nx y s:string\n}\ng[n][n]:char",
                 {"1 <= n <= 9", "-10^18 <= x, y <= 10^18", "distinct(x, y)", "1 <= len(s) <= 300",
                  "s in [a-z()]", "g in [.#]"});
  Generator generator(problem, spec_of(problem));
  Dice dice{rc::Random(1)};
  Dictionary dictionary;
  dictionary.read("31 1000003 'word'");
  for (const auto table : {value_mutators(), text_mutators()}) {
    for (const Mutator& mutator : table) {
      int changed = 0;
      for (int round = 0; round < 60; ++round) {
        const Input base = generator.fresh(dice, 5).input();
        Mutating job{generator.builder(), dice, dictionary, base, 50};
        if (!mutator.apply(job)) continue;
        EXPECT_TRUE(spec_of(problem).admits(job.input)) << mutator.name;
        changed += job.input == base ? 0 : 1;
      }
      EXPECT_GT(changed, 0) << mutator.name;
    }
  }
}

TEST(Mutators, NumbersSuitAnyRange) {
  Dice dice{rc::Random(1)};
  for (int round = 0; round < 3000; ++round) {
    const std::uint64_t most = 2 + dice.skewed(kInt64.hi - 2);
    EXPECT_LE(magnitude(draw_number_family(dice)(dice, most)), std::max<Wide>(400, 2 * Wide{most}));
  }
}

}  // namespace

}  // namespace crosscheck
