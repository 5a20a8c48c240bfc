// What holds for every right solver, besides giving the oracle's values.
#include <rapidcheck/Assertions.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <ostream>
#include <set>

#include "crosscheck/dice.hpp"
#include "oracles/lucky/oracle.hpp"
#include "properties/lucky/problem.hpp"

namespace lucky {

Cells first_hit(const Matrix& matrix);

std::ostream& operator<<(std::ostream& out, const Cell& cell) {
  return out << cell.value << " at r" << cell.row + 1 << " c" << cell.col + 1;
}

namespace {

using Solver = crosscheck::Candidate<Matrix, Cells>;

// Moves and changes every cell, and requires the answer to follow.
void require_answer_follows(const Matrix& matrix, const Solver& solver, bool transposed,
                            const std::function<Cell(const Cell&)>& change) {
  Matrix image{transposed ? matrix.cols : matrix.rows, transposed ? matrix.rows : matrix.cols,
               matrix.values};
  for (std::size_t i = 0; i < matrix.values.size(); ++i) {
    const Cell cell = change({i / matrix.cols, i % matrix.cols, matrix.values[i]});
    image.at(cell.row, cell.col) = cell.value;
  }
  Cells expected = solver.solve(matrix);
  std::ranges::transform(expected, expected.begin(), change);
  std::ranges::sort(expected);
  RC_ASSERT(solver.solve(image) == expected);
}

void positions_match_the_oracle(const Matrix& matrix, const Solver& solver,
                                std::uint64_t /*seed*/) {
  RC_ASSERT(solver.solve(matrix) == literal_oracle(matrix));
}

void cells_are_a_product_with_one_value(const Matrix& matrix, const Solver& solver,
                                        std::uint64_t /*seed*/) {
  const Cells cells = solver.solve(matrix);
  std::set<std::size_t> rows;
  std::set<std::size_t> cols;
  for (const Cell& cell : cells) {
    RC_ASSERT(cell.value == cells[0].value);
    rows.insert(cell.row);
    cols.insert(cell.col);
  }
  RC_ASSERT(cells.size() == rows.size() * cols.size());
  if (std::set(matrix.values.begin(), matrix.values.end()).size() == matrix.values.size())
    RC_ASSERT(cells.size() <= 1U);
}

void follows_permutations(const Matrix& matrix, const Solver& solver, std::uint64_t seed) {
  crosscheck::Dice dice(seed);
  const auto permutation = [&](std::size_t count) {
    std::vector<std::size_t> places(count);
    std::ranges::iota(places, 0);
    dice.shuffle(places);
    return places;
  };
  const auto rows = permutation(matrix.rows);
  const auto cols = permutation(matrix.cols);
  require_answer_follows(matrix, solver, false, [&](const Cell& cell) {
    return Cell{rows.at(cell.row), cols.at(cell.col), cell.value};
  });
}

void follows_increasing_maps(const Matrix& matrix, const Solver& solver, std::uint64_t seed) {
  crosscheck::Dice dice(seed);
  std::map<std::int64_t, std::int64_t> images;
  for (const std::int64_t value : matrix.values) images[value] = 0;
  std::int64_t next = dice.between(-1000, 1000);
  for (auto& entry : images) entry.second = next += dice.between(1, 30);
  require_answer_follows(matrix, solver, false, [&](const Cell& cell) {
    return Cell{cell.row, cell.col, images[cell.value]};
  });
}

void follows_negation_with_transposition(const Matrix& matrix, const Solver& solver,
                                         std::uint64_t /*seed*/) {
  RC_PRE(!std::ranges::contains(matrix.values, INT64_MIN));
  require_answer_follows(matrix, solver, true, [](const Cell& cell) {
    return Cell{cell.col, cell.row, -cell.value};
  });
}

// On the largest square, first-hit gives the first lucky cell that is its row's first minimum. So
// it is sound always, complete on distinct values, and incomplete on ties.
void first_hit_picks_from_the_answer(const Matrix& matrix, const Solver& solver,
                                     std::uint64_t /*seed*/) {
  const std::size_t side = std::min(matrix.rows, matrix.cols);
  Matrix square{side, side, {}};
  for (std::size_t i = 0; i < side * side; ++i)
    square.values.push_back(matrix.at(i / side, i % side));
  const Cells all = solver.solve(square);
  const auto picked = std::ranges::find_if(all, [&](const Cell& cell) {
    const std::int64_t* row = &square.at(cell.row, 0);
    return std::min_element(row, row + side) == row + cell.col;
  });
  RC_ASSERT(first_hit(square) == (picked == all.end() ? Cells() : Cells{*picked}));
  if (std::set(square.values.begin(), square.values.end()).size() == square.values.size())
    RC_ASSERT(first_hit(square) == all);
}

}  // namespace

void add_properties(Problem& problem) {
  problem.property("positions", positions_match_the_oracle)
      .property("one-value-full-product", cells_are_a_product_with_one_value)
      .property("permutations", follows_permutations)
      .property("increasing-maps", follows_increasing_maps)
      .property("negate-and-transpose", follows_negation_with_transposition)
      .property("first-hit-picks-from", first_hit_picks_from_the_answer, {"all-results"});
}

}  // namespace lucky
