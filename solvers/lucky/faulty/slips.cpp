#include "solvers/lucky/faulty/slips.hpp"

#include <algorithm>

namespace lucky {

Cells slipped(Slip slip, const Matrix& matrix) {
  const auto key = [&](std::size_t row, std::size_t col) -> long double {
    const std::int64_t value = matrix.at(row, col);
    if (slip == Slip::ComparesAsFloat) return static_cast<float>(value);
    return slip == Slip::SwapsRoles ? -static_cast<long double>(value) : value;
  };
  std::vector<long double> lows(matrix.rows, slip == Slip::InfinityTooSmall ? 999'999'999 : 1e30L);
  std::vector<long double> highs(slip == Slip::AssumesSquare ? matrix.rows : matrix.cols,
                                 slip == Slip::MaximaFromZero ? 0 : -1e30L);
  for (std::size_t row = 0; row < matrix.rows; ++row) {
    for (std::size_t col = 0; col < matrix.cols; ++col) {
      lows[row] = std::min(lows[row], key(row, col));
      if (slip != Slip::SkipsLastRow || row == 0 || row + 1 < matrix.rows)
        highs.at(col) = std::max(highs.at(col), key(row, col));
    }
  }
  Cells cells;
  for (std::size_t row = 0; row < matrix.rows; ++row) {
    for (std::size_t col = 0; col < matrix.cols && !(slip == Slip::MaskOf32Columns && col == 32);
         ++col) {
      if (key(row, col) != lows[row]) continue;
      const bool highest = slip == Slip::AnyColumn ? std::ranges::contains(highs, lows[row])
                                                   : key(row, col) == highs[col];
      if (highest && !(slip == Slip::MinusOneMeansNone && lows[row] == -1))
        cells.push_back({row, col, matrix.at(row, col)});
      if (slip == Slip::FirstMinimumOnly) break;
    }
  }
  if (slip == Slip::ReportsOnce || slip == Slip::RoomFor64)
    cells.resize(std::min<std::size_t>(cells.size(), slip == Slip::ReportsOnce ? 1 : 64));
  return cells;
}

}  // namespace lucky
