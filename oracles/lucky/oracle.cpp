#include "oracles/lucky/oracle.hpp"

#include <boost/multiprecision/cpp_int.hpp>

namespace lucky {

using boost::multiprecision::cpp_int;

// "A cell is lucky when no value in its row is smaller and no value in its column is larger."
Cells literal_oracle(const Matrix& matrix) {
  Cells cells;
  for (std::size_t row = 0; row < matrix.rows; ++row) {
    for (std::size_t col = 0; col < matrix.cols; ++col) {
      const cpp_int value = matrix.at(row, col);
      bool is_lucky = true;
      for (std::size_t other = 0; other < matrix.cols; ++other)
        is_lucky &= !(matrix.at(row, other) < value);
      for (std::size_t other = 0; other < matrix.rows; ++other)
        is_lucky &= !(matrix.at(other, col) > value);
      if (is_lucky) cells.push_back({row, col, matrix.at(row, col)});
    }
  }
  return cells;
}

Cells oracle(const Matrix& matrix) {
  std::vector<cpp_int> least(matrix.rows);
  std::vector<cpp_int> greatest(matrix.cols);
  for (std::size_t row = 0; row < matrix.rows; ++row) {
    for (std::size_t col = 0; col < matrix.cols; ++col) {
      const cpp_int value = matrix.at(row, col);
      if (col == 0 || value < least[row]) least[row] = value;
      if (row == 0 || value > greatest[col]) greatest[col] = value;
    }
  }
  Cells cells;
  for (std::size_t row = 0; row < matrix.rows; ++row) {
    for (std::size_t col = 0; col < matrix.cols; ++col) {
      const cpp_int value = matrix.at(row, col);
      if (!(least[row] < value) && !(greatest[col] > value))
        cells.push_back({row, col, matrix.at(row, col)});
    }
  }
  return cells;
}

}  // namespace lucky
