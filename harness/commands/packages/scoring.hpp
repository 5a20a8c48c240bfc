// Adds up what a solver did on a package's tests, as the package says.
#pragma once

#include "harness/check/findings/results.hpp"
#include "harness/commands/packages/package.hpp"

namespace crosscheck {

// Of the tests that it ran. Each has only its verdict, its cost and its marks.
using TestsSeen = std::map<const PackageTest*, Observation>;

// Gives the result its groups, and its points.
void add_score(const Package& package, const TestsSeen& seen, SolverResult& result);

}  // namespace crosscheck
