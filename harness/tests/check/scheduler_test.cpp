#include <map>

#include "crosscheck/problem.hpp"
#include "harness/check/execute/updates.hpp"
#include "harness/check/search/scheduler.hpp"
#include "harness/tests/support.hpp"

namespace crosscheck {
namespace {

const LoadedProblem& list_problem() {
  static const LoadedProblem problem = problem_of("n;a[n]", {"6 <= n <= 9", "0 <= a <= 999"});
  return problem;
}

// Stands for a validator that few inputs satisfy.
bool is_usable(const Case& input) {
  const Column& values = input.input().columns[1];
  return values[0] % 5 == 2 && values[1] % 4 == 3;
}

// The cases of a search whose units are dealt to copies of the scheduler, as they are to workers.
std::vector<Case> search(std::size_t copies, std::uint64_t units, bool told) {
  std::deque<Scheduler> schedulers;
  for (std::size_t i = 0; i < copies; ++i)
    schedulers.emplace_back(list_problem(), spec_of(list_problem()), SearchSettings{7});
  std::vector<std::uint64_t> learned(copies);
  std::vector<std::string> updates;
  std::vector<Case> cases;
  for (std::uint64_t unit = 0; unit < units; ++unit) {
    Scheduler& scheduler = schedulers[unit % copies];
    for (std::uint64_t& next = learned[unit % copies]; next < Updates::boundary(unit); ++next)
      scheduler.learn(updates[next]);
    for (std::uint64_t number = unit * kUnit; number < (unit + 1) * kUnit; ++number) {
      cases.push_back(scheduler.offer(number));
      scheduler.observe({told && !is_usable(cases.back()) ? Verdict::Rejected : Verdict::Passed});
    }
    updates.push_back(scheduler.update());
  }
  return cases;
}

TEST(Scheduler, GivesTheSameCasesHoweverUnitsAreDealt) {
  EXPECT_TRUE(
      std::ranges::equal(search(1, 30, true), search(4, 30, true), {}, &Case::text, &Case::text));
}

TEST(Scheduler, WhatItIsToldMakesUsableCasesMoreCommon) {
  EXPECT_GT(std::ranges::count_if(search(1, 60, true), is_usable),
            3 * std::ranges::count_if(search(1, 60, false), is_usable));
}

TEST(Scheduler, AValidatorThatTakesFewValuesStillGetsLargeOnes) {
  const LoadedProblem problem = problem_of("x", {"1 <= x <= 10^9"});
  Scheduler scheduler(problem, spec_of(problem), {7});
  int nudged = 0;
  for (std::uint64_t number = 0; number < 20 * kUnit; ++number) {
    const std::int64_t x = scheduler.offer(number).input().columns[0][0];
    nudged += x % 7 == 3 && x > 1'000'000 && scheduler.proposer() == std::string("nudging") ? 1 : 0;
    scheduler.observe({x % 7 == 3 ? Verdict::Passed : Verdict::Rejected});
  }
  EXPECT_GT(nudged, 0);
}

TEST(Scheduler, ACaseIsTheSameIfThoseBeforeItArePassedOver) {
  const std::vector<Case> all = search(1, 3, false);
  Scheduler scheduler(list_problem(), spec_of(list_problem()), {7});
  for (const std::uint64_t number : {30, 63, 150, 191})
    EXPECT_EQ(scheduler.offer(number).text(), all[number].text());
}

TraceFile* recording = nullptr;

// It has a measure to climb, and a variant that records one comparison as an instrumented one does.
LoadedProblem traced_problem() {
  Problem<std::int64_t, bool> code(
      "name = 'p'\ninput = 'x a[3]'\nconstraints = ['0 <= x, a <= 9999']\nmeasures.total = "
      "'sum(a)'",
      [](const Values& values) { return values.number("x"); }, [](const bool&) { return ""; });
  code.oracle([](const std::int64_t&) { return true; }).solver("traced", [](const std::int64_t& x) {
    recording->sites[recording->site_count++] = {(7 << 1) | 1, 1,   x == 4321 ? 1U : 0U, 0,
                                                 x - 4321,     4321};
    return true;
  });
  LoadedProblem problem = built_in_problem(AnyProblem(code));
  problem.code.instrumented = std::make_shared<AnyProblem>(code);

  return problem;
}

// How many cases each strategy makes, in a search that gives all of them something to do.
std::map<std::string, int> turns_without(const std::vector<std::string>& without) {
  const LoadedProblem problem = traced_problem();
  SearchSettings settings{
      .seed = 7, .runs_programs = true, .generated_share = 10, .without = without, .stream = 1};
  settings.generated = [&](std::uint64_t seed, const Choices&) {
    return Case(problem,
                read_input(spec_of(problem), fmt::format("{} 1 2 3", seed % 9999), "input"));
  };
  settings.tracers = {
      std::make_shared<Tracer>(problem, "traced", Limits{100, 1e6},
                               [](void* memory) { recording = static_cast<TraceFile*>(memory); })};
  Scheduler scheduler(problem, spec_of(problem), settings);
  std::map<std::string, int> turns;
  for (std::uint64_t number = 0; number < 4 * kUnit; ++number) {
    scheduler.offer(number);
    ++turns[scheduler.proposer()];
    scheduler.observe({number % 8 == 7 ? Verdict::Rejected : Verdict::Passed});
  }
  return turns;
}

TEST(Scheduler, EveryStrategyGetsTurns) {
  std::map<std::string, int> turns = turns_without({});
  EXPECT_EQ(turns.size() + 1, strategy_names().size());  // Programs get no "lengths".
  for (const char* name : {"mutation", "climbing", "shaping", "guidance", "nudging", "scaling",
                           "the generator", "tiny values", "fresh draws"})
    EXPECT_GE(turns[name], 3) << name;
}

TEST(Scheduler, FunctionsMeetEachBoundaryLengthInAUsualSuite) {
  const LoadedProblem problem = problem_of("n\na[n]", {"1 <= n <= 100000", "0 <= a <= 9"});
  Scheduler scheduler(problem, spec_of(problem), {.seed = 7});
  std::vector<std::int64_t> lengths;
  for (std::uint64_t number = 0; number < 196; ++number)
    lengths.push_back(scheduler.offer(number).input().columns[0][0]);
  for (std::int64_t power = 8; power <= 512; power *= 2) {
    for (const std::int64_t length : {power - 1, power, power + 1})
      EXPECT_GT(std::ranges::count(lengths, length), 0) << length;
  }
}

TEST(Scheduler, OnlyFreshDrawsRemainIfEveryStrategyIsLeftOut) {
  EXPECT_EQ(turns_without(strategy_names()),
            (std::map<std::string, int>{{"fresh draws", 4 * kUnit}}));
}

TEST(Updates, ReachAUnitUpToItsBoundaryAndNoFurther) {
  std::string learned;
  const Source source{.learn = [&](std::string_view update) { learned += update; }};
  Updates updates(source);
  EXPECT_TRUE(updates.catch_up(4));
  EXPECT_FALSE(updates.catch_up(8));
  for (const char* update : {"a", "b", "c", "d", "e"}) updates.pass_on(update);
  EXPECT_TRUE(updates.catch_up(8));
  EXPECT_EQ(learned, "abc");
}

}  // namespace
}  // namespace crosscheck
