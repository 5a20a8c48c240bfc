#pragma once

#include "properties/fireball/problem.hpp"
#include "properties/lucky/problem.hpp"

// Each has a second copy of its solvers, which is instrumented so that it can guide the search.
std::vector<crosscheck::AnyProblem> built_in_problems();
