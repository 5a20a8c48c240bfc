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

// The same for one group of its tests. It takes any text, and the tests' own answers judge.
LoadedProblem group_problem(const LoadedProblem& whole, const TestGroup& group,
                            const Settings& settings);

// Its generator is run if it has no file.
std::string input_of(const PackageTest& test, const Settings& settings);

}  // namespace crosscheck
