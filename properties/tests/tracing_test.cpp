// The built-in solvers' instrumented copies.
#include <gtest/gtest.h>

#include "harness/description/constraints/read.hpp"
#include "harness/programs/run/tracer.hpp"
#include "properties/problems.hpp"

namespace crosscheck {
namespace {

TEST(Tracing, AVariantShowsTheOperandsOfItsComparisons) {
  const LoadedProblem problem = built_in_problem(built_in_problems()[1]);
  const Case input(problem, read_input(problem.manifest.profiles[0].spec,
                                       "2 2\n5000 4223\n100000 300000\n", "input"));
  const Trace trace = Tracer(problem, "first-hit", {5, 512}).trace(input).value_or(Trace());
  EXPECT_TRUE(std::ranges::any_of(
      trace.sites, [](const Site& site) { return magnitude(site.distance) == 777; }));
}

}  // namespace
}  // namespace crosscheck
