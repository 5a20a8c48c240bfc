#include "harness/check/findings/failure_log.hpp"
#include "harness/check/stages/plans.hpp"
#include "harness/tests/check/lists_problem.hpp"
#include "harness/tests/support.hpp"

namespace crosscheck {
namespace {

Failure shrunk_failure(const std::string& solver, const std::string& text) {
  Setup setup(lists_problem(), {.solvers = {solver}});
  Context context(setup, setup.solvers.all(), {});
  context.state.given = {setup.load({.path = "given", .text = text})};
  return report_on(context, kGiven + kShrink).results.at(0).failures.at(0);
}

TEST(FailureLog, AFailureKeepsItsSourceAndItsFirstSize) {
  const Failure failure = shrunk_failure("wrong", "6\n9 8 7 6 5 4\n");
  EXPECT_EQ(failure.text, "3\n0 0 0\n");
  EXPECT_EQ(failure.discovery.source, "given");
  EXPECT_EQ(failure.shrinkage.first_tokens, 7U);
  EXPECT_EQ(failure.shrinkage.tokens, 4U);
}

TEST(FailureLog, ShrinkingKeepsTheTypeOfAnException) {
  const Failure failure = shrunk_failure("crashes-twice", "7\n9 8 7 6 5 4 3\n");
  EXPECT_EQ(failure.text, "5\n0 0 0 0 0\n");
  EXPECT_EQ(failure.seen.cause().kind, "std::length_error");
}

TEST(FailureLog, AFailedAllocationIsOutOfMemory) {
  EXPECT_EQ(shrunk_failure("out-of-memory", "1\n0\n").seen.verdict, Verdict::Memory);
}

TEST(Legality, ADepartureNamesTheValuesAndWhatTheExamplesKeep) {
  LoadedProblem problem = problem_of("a b", {"1 <= a, b <= 9"});
  problem.inference = Inference{.common = {"a >= 2", "a > b"}};
  Failure failure{{.input = read_input(spec_of(problem), "1 5", "")}};
  failure.standing.legality = Legality::Guessed;
  EXPECT_EQ(departures_of(problem, failure),
            (Texts{"a is 1; yours have a >= 2", "b = 5, a = 1; yours have a > b"}));
}

}  // namespace
}  // namespace crosscheck
