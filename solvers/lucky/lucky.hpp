// Lucky cells of a matrix: the input and the answer. docs/problems.md has the statement.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace lucky {

struct Matrix {
  std::size_t rows = 0;
  std::size_t cols = 0;
  std::vector<std::int64_t> values;  // Row by row.

  std::int64_t at(std::size_t row, std::size_t col) const { return values[row * cols + col]; }
  std::int64_t& at(std::size_t row, std::size_t col) { return values[row * cols + col]; }
  bool operator==(const Matrix&) const = default;
};

struct Cell {
  std::size_t row;  // From 0.
  std::size_t col;
  std::int64_t value;

  auto operator<=>(const Cell&) const = default;
};

// In row-major order.
using Cells = std::vector<Cell>;

}  // namespace lucky
