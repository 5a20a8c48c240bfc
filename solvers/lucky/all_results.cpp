// Row minima and column maxima in one pass, then every cell equal to both. Any matrix. O(R · C).
#include <algorithm>

#include "solvers/lucky/lucky.hpp"

// The loader picks the widest version that the processor has, so the binary stays portable.
#if defined(__x86_64__) && defined(__GLIBC__)
#define LUCKY_VECTORISED __attribute__((target_clones("avx512f", "avx2", "sse4.2", "default")))
#else
#define LUCKY_VECTORISED
#endif

namespace lucky {

// Raises `highs` to the row's values, and returns the least of them.
LUCKY_VECTORISED std::int64_t scan_row(const std::int64_t* __restrict row,
                                       std::int64_t* __restrict highs, std::size_t cols) {
  std::int64_t low = row[0];
  for (std::size_t col = 0; col < cols; ++col) {
    low = row[col] < low ? row[col] : low;
    highs[col] = row[col] > highs[col] ? row[col] : highs[col];
  }
  return low;
}

Cells all_results(const Matrix& matrix) {
  if (matrix.values.empty()) return {};
  std::vector<std::int64_t> lows(matrix.rows);
  std::vector<std::int64_t> highs(matrix.values.data(), matrix.values.data() + matrix.cols);
  for (std::size_t row = 0; row < matrix.rows; ++row)
    lows[row] = scan_row(&matrix.values[row * matrix.cols], highs.data(), matrix.cols);

  Cells cells;
  const std::int64_t lowest_high = std::ranges::min(highs);
  for (std::size_t row = 0; row < matrix.rows; ++row) {
    if (lows[row] < lowest_high)
      continue;  // It equals no column's maximum, so it is not read again.
    for (std::size_t col = 0; col < matrix.cols; ++col) {
      const std::int64_t value = matrix.at(row, col);
      if (value == lows[row] && value == highs[col]) cells.push_back({row, col, value});
    }
  }
  return cells;
}

}  // namespace lucky
