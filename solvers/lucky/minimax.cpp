// Lucky cells exist when the largest row minimum equals the smallest column maximum. They are then
// the product of the rows and columns that reach it. Any matrix. O(R · C).
#include <algorithm>

#include "solvers/lucky/lucky.hpp"

namespace lucky {

Cells minimax(const Matrix& matrix) {
  if (matrix.rows == 0 || matrix.cols == 0) return {};
  std::vector<std::size_t> best_rows;
  std::int64_t maximin = INT64_MIN;
  for (std::size_t row = 0; row < matrix.rows; ++row) {
    std::int64_t low = INT64_MAX;
    for (std::size_t col = 0; col < matrix.cols; ++col) low = std::min(low, matrix.at(row, col));
    if (low > maximin) best_rows.clear();
    maximin = std::max(maximin, low);
    if (low == maximin) best_rows.push_back(row);
  }
  std::vector<std::size_t> best_cols;
  std::int64_t least_high = INT64_MAX;
  for (std::size_t col = 0; col < matrix.cols; ++col) {
    std::int64_t high = INT64_MIN;
    for (std::size_t row = 0; row < matrix.rows; ++row) high = std::max(high, matrix.at(row, col));
    if (high < least_high) best_cols.clear();
    least_high = std::min(least_high, high);
    if (high == least_high) best_cols.push_back(col);
  }
  if (maximin != least_high) return {};
  Cells cells;
  for (const std::size_t row : best_rows) {
    for (const std::size_t col : best_cols) cells.push_back({row, col, maximin});
  }
  return cells;
}

}  // namespace lucky
