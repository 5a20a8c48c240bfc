// Generators that know the domain. A random matrix seldom has a lucky cell, so these plant one.
#include <algorithm>

#include "crosscheck/dice.hpp"
#include "properties/lucky/problem.hpp"

namespace lucky {
namespace {

using crosscheck::Bounds;
using crosscheck::Dice;

// Often the first or the last, where loops go wrong.
std::size_t draw_line(Dice& dice, std::size_t count) {
  return dice.chance(30) ? (count - 1) * dice.below(2) : dice.below(count);
}

// Deals out the values of one row and one column so that their crossing is lucky. The values stay
// the same, so distinct ones stay distinct.
Cell plant(Dice& dice, Matrix& matrix) {
  const std::size_t row = draw_line(dice, matrix.rows);
  const std::size_t col = draw_line(dice, matrix.cols);
  std::vector<std::int64_t*> places;
  for (std::size_t other = 0; other < matrix.rows; ++other) {
    if (other != row) places.push_back(&matrix.at(other, col));
  }
  dice.shuffle(places);
  places.push_back(&matrix.at(row, col));
  const std::size_t turn = dice.below(matrix.cols);
  for (std::size_t i = 0; i < matrix.cols; ++i) {
    if ((i + turn) % matrix.cols != col)
      places.push_back(&matrix.at(row, (i + turn) % matrix.cols));
  }
  std::vector<std::int64_t> values;
  values.reserve(places.size());
  for (const std::int64_t* place : places) values.push_back(*place);
  std::ranges::sort(values);
  for (std::size_t i = 0; i < places.size(); ++i) *places[i] = values[i];
  return {row, col, matrix.at(row, col)};
}

void lucky_cell(Dice& dice, Matrix& matrix, const Bounds& /*bounds*/) { plant(dice, matrix); }

// One value in the row or the column spoils it, by as little as it can.
void near_miss(Dice& dice, Matrix& matrix, const Bounds& bounds) {
  const Cell cell = plant(dice, matrix);
  if (dice.chance(50)) {
    if (cell.value > bounds.least("a"))
      matrix.at(cell.row, draw_line(dice, matrix.cols)) = cell.value - 1;
  } else if (cell.value < bounds.most("a")) {
    matrix.at(draw_line(dice, matrix.rows), cell.col) = cell.value + 1;
  }
}

// The lucky value recurs in its row, in its column, elsewhere, or in a copy of its row or column.
void ties(Dice& dice, Matrix& matrix, const Bounds& /*bounds*/) {
  const Cell cell = plant(dice, matrix);
  for (std::int64_t left = dice.between(1, 3); left > 0; --left) {
    const std::size_t row = dice.below(matrix.rows);
    const std::size_t col = dice.below(matrix.cols);
    const std::uint64_t kind = dice.below(5);
    if (kind < 3) matrix.at(kind == 0 ? cell.row : row, kind == 1 ? cell.col : col) = cell.value;
    for (std::size_t i = 0; kind == 3 && i < matrix.cols; ++i)
      matrix.at(row, i) = matrix.at(cell.row, i);
    for (std::size_t i = 0; kind == 4 && i < matrix.rows; ++i)
      matrix.at(i, col) = matrix.at(i, cell.col);
  }
}

void single_line(Dice& dice, Matrix& matrix, const Bounds& /*bounds*/) {
  (dice.chance(50) ? matrix.rows : matrix.cols) = 1;
  matrix.values.resize(matrix.rows * matrix.cols);
}

}  // namespace

void add_generators(Problem& problem) {
  // One that is listed twice is drawn twice as often.
  for (const auto reshape :
       {lucky_cell, lucky_cell, near_miss, near_miss, near_miss, ties, ties, single_line}) {
    problem.generator([reshape](const Matrix& base, const Bounds& bounds) {
      return crosscheck::drawn([&, reshape](Dice& dice) {
        Matrix matrix = base;
        if (!matrix.values.empty()) reshape(dice, matrix, bounds);
        return matrix;
      });
    });
  }
}

}  // namespace lucky
