// Two oracles, in cpp_int so that they share no overflow with a solver.
#pragma once

#include "solvers/lucky/lucky.hpp"

namespace lucky {

// Compares each cell with the least of its row and the greatest of its column.
Cells oracle(const Matrix& matrix);

// Compares each cell with every other in its row and column, so the matrix must be small.
Cells literal_oracle(const Matrix& matrix);

}  // namespace lucky
