// Makes ordinary problems of a package.
#pragma once

#include "harness/check/findings/results.hpp"
#include "harness/check/setup/settings.hpp"
#include "harness/commands/packages/package.hpp"
#include "harness/description/problem/problem.hpp"

namespace crosscheck {

// Its description is the folder's problem.toml, or else is inferred from the smaller tests. The
// first accepted submission is its oracle, and the others are its solvers. If inferred, it has the
// rules of the widest group, or of the one that --profile names.
LoadedProblem package_problem(const std::string& folder, const Settings& settings,
                              const Events& events);

// The same for the tests that are judged in one way. It takes any text, and has no oracle.
LoadedProblem problem_judged_by(const LoadedProblem& whole, const Judging& judging,
                                const Settings& settings);

// Whether its judge would run Python with PyPy, which is not installed.
bool lacks_pypy(const Package& package);

// Its generator is run if it has no file.
std::string input_of(const PackageTest& test, const Settings& settings);

// package_tests.cpp. Each result has a verdict for each group, and the first failure in each that
// has one. A test that a validator rejects is an error of the report. A solver that
// `should_time_out` is not run again to confirm that it does.
ProblemReport run_package_tests(
    const LoadedProblem& problem, const Settings& settings, const Events& events,
    const std::function<bool(const std::string& file)>& should_time_out);

// Of the tests that it ran. Each has only its verdict, its cost and its marks.
using TestsSeen = std::map<const PackageTest*, Observation>;

// scoring.cpp: gives the result its groups, and its points.
void add_score(const Package& package, const TestsSeen& seen, SolverResult& result);

}  // namespace crosscheck
