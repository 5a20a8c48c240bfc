#pragma once

#include "crosscheck/problem.hpp"
#include "solvers/lucky/lucky.hpp"

namespace lucky {

using Problem = crosscheck::Problem<Matrix, Cells>;

Problem problem();
// With its types and its variants, and nothing else.
Problem typed_problem();

// Each has a file of its own.
void add_variants(Problem& problem);
void add_generators(Problem& problem);
void add_properties(Problem& problem);
crosscheck::Explanation explain(const Matrix& matrix, const crosscheck::Witness<Matrix>& witness);

}  // namespace lucky
