// Joins lucky's description, oracle and solvers.
#include "properties/lucky/problem.hpp"

#include <algorithm>

#include "oracles/lucky/oracle.hpp"

crosscheck::Files lucky_corpus();

namespace lucky {
namespace {

bool has_ties(const Matrix& matrix) {
  std::vector<std::int64_t> values = matrix.values;
  std::ranges::sort(values);
  return std::ranges::adjacent_find(values) != values.end();
}

// It decides no verdict, so it need not pay for cpp_int. One count serves every class of a case.
std::size_t lucky_cells(const Matrix& matrix) {
  static Matrix last;
  static std::size_t count = 0;
  static std::vector<std::int64_t> highs;
  if (matrix == last) return count;
  last = matrix;
  count = 0;
  highs.assign(matrix.cols, INT64_MIN);
  for (std::size_t row = 0; row < matrix.rows; ++row) {
    for (std::size_t col = 0; col < matrix.cols; ++col)
      highs[col] = std::max(highs[col], matrix.at(row, col));
  }
  for (auto row = matrix.values.begin(); row != matrix.values.end(); row += std::ssize(highs)) {
    count += std::ranges::count(highs, *std::min_element(row, row + std::ssize(highs)));
  }
  return count;
}

}  // namespace

Problem problem() {
  Problem problem = typed_problem();
  problem.oracle(oracle).explain(explain).corpus(lucky_corpus());
  problem.measure("lucky cells",
                  [](const Matrix& matrix) { return static_cast<double>(lucky_cells(matrix)); });
  problem.label("a lucky cell", [](const Matrix& matrix) { return lucky_cells(matrix) > 0; });
  problem.label("several", [](const Matrix& matrix) { return lucky_cells(matrix) > 1; });
  problem.label("none", [](const Matrix& matrix) { return lucky_cells(matrix) == 0; });
  problem.label("ties", has_ties);
  problem.label("one row or column",
                [](const Matrix& matrix) { return matrix.rows == 1 || matrix.cols == 1; });
  add_generators(problem);
  add_properties(problem);
  return problem;
}

}  // namespace lucky
