// Runs solvers on a package's own tests.
#pragma once

#include "harness/check/findings/results.hpp"
#include "harness/commands/packages/package_problem.hpp"

namespace crosscheck {

// Each result has a verdict for each group, and the first failure in each that has one. A test that
// a validator rejects is an error of the report. A solver that `should_time_out` is not run again
// to confirm that it does.
ProblemReport run_package_tests(
    const LoadedProblem& problem, const Settings& settings, const Events& events,
    const std::function<bool(const std::string& file)>& should_time_out);

// Of the tests that it ran. Each has only its verdict, its cost and its marks.
using TestsSeen = std::map<const PackageTest*, Observation>;

// scoring.cpp: gives the result its groups, and its points.
void add_score(const Package& package, const TestsSeen& seen, SolverResult& result);

}  // namespace crosscheck
