// Tries each row's first minimum, and returns the first that tops its column. Square matrices only.
// Exact on distinct values; with ties, what it returns is lucky but it may miss cells. O(R · C).
#include <stdexcept>

#include "solvers/lucky/lucky.hpp"

namespace lucky {

Cells first_hit(const Matrix& matrix) {
  if (matrix.rows != matrix.cols)
    throw std::invalid_argument("first-hit takes only square matrices");
  for (std::size_t row = 0; row < matrix.rows; ++row) {
    std::size_t col = 0;
    for (std::size_t other = 1; other < matrix.cols; ++other) {
      if (matrix.at(row, other) < matrix.at(row, col)) col = other;
    }
    std::size_t above = 0;
    while (above < matrix.rows && matrix.at(above, col) <= matrix.at(row, col)) ++above;
    if (above == matrix.rows) return {{row, col, matrix.at(row, col)}};
  }
  return {};
}

}  // namespace lucky
