// Makes ordinary problems of a package.
#pragma once

#include "harness/check/setup/settings.hpp"
#include "harness/commands/packages/package.hpp"
#include "harness/description/problem/problem.hpp"

namespace crosscheck {

// Its description is the folder's problem.toml, or else is inferred from the smaller tests. The
// first accepted submission is its oracle, and the others are its solvers.
LoadedProblem package_problem(const std::string& folder, const Settings& settings,
                              const Events& events);

// The same for the tests that are judged in one way. It takes any text, and has no oracle.
LoadedProblem problem_judged_by(const LoadedProblem& whole, const Judging& judging,
                                const Settings& settings);

// Whether its judge would run Python with PyPy, which is not installed.
bool lacks_pypy(const Package& package);

// Its generator is run if it has no file.
std::string input_of(const PackageTest& test, const Settings& settings);

}  // namespace crosscheck
