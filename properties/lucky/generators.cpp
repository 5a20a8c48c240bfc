// RapidCheck generators that know the domain. A random matrix seldom has a lucky cell, so these
// plant one. Each draws a small plan, and a plain function carries it out on a valid matrix.
#include <algorithm>

#include "properties/gens.hpp"
#include "properties/lucky/problem.hpp"

namespace lucky {
namespace {

namespace gen = rc::gen;
using crosscheck::Bounds;
using gens::below;

struct Planted {
  Matrix matrix;
  Cell cell;
};

// Often the first or the last, where loops go wrong.
rc::Gen<std::size_t> line(std::size_t count) {
  return gen::map(below(7 * count), [count](std::size_t roll) {
    return roll < count ? 0 : roll < 2 * count ? count - 1 : roll % count;
  });
}

// Deals out the values of one row and one column so that their crossing is lucky. The values stay
// the same, so distinct ones stay distinct.
Planted plant(Matrix matrix, std::size_t row, std::size_t col, std::size_t turn) {
  std::vector<std::int64_t*> places;
  places.reserve(matrix.rows + matrix.cols);
  for (std::size_t i = 0; i < matrix.rows; ++i) {
    if ((i + turn) % matrix.rows != row)
      places.push_back(&matrix.at((i + turn) % matrix.rows, col));
  }
  places.push_back(&matrix.at(row, col));
  for (std::size_t i = turn / matrix.rows; places.size() + 1 < matrix.rows + matrix.cols; ++i) {
    if (i % matrix.cols != col) places.push_back(&matrix.at(row, i % matrix.cols));
  }
  std::vector<std::int64_t> values;
  values.reserve(places.size());
  for (const std::int64_t* place : places) values.push_back(*place);
  std::ranges::sort(values);
  for (std::size_t i = 0; i < places.size(); ++i) *places[i] = values[i];
  const Cell cell{row, col, matrix.at(row, col)};
  return {std::move(matrix), cell};
}

rc::Gen<Planted> planted(const Matrix& base) {
  return gen::apply([&base](std::size_t row, std::size_t col,
                            std::size_t turn) { return plant(base, row, col, turn); },
                    line(base.rows), line(base.cols), below(base.values.size()));
}

rc::Gen<Matrix> lucky_cell(const Matrix& base, const Bounds& /*bounds*/) {
  return gen::map(planted(base), [](Planted&& made) { return std::move(made.matrix); });
}

// One value in the row or the column spoils it, by as little as it can.
rc::Gen<Matrix> near_miss(const Matrix& base, const Bounds& bounds) {
  const auto spoil = [&bounds](Planted made, bool in_row, std::size_t row, std::size_t col) {
    const Cell cell = made.cell;
    if (in_row && cell.value > bounds.least("a")) made.matrix.at(cell.row, col) = cell.value - 1;
    if (!in_row && cell.value < bounds.most("a")) made.matrix.at(row, cell.col) = cell.value + 1;
    return std::move(made.matrix);
  };
  return gen::apply(spoil, planted(base), gens::chance(50), line(base.rows), line(base.cols));
}

struct Tie {
  enum class Kind { InRow, InColumn, Elsewhere, CopyOfRow, CopyOfColumn };
  Kind kind;
  std::size_t at;  // A cell.
};

Matrix with_ties(Planted made, const std::vector<Tie>& ties) {
  Matrix matrix = std::move(made.matrix);
  const Cell cell = made.cell;
  for (const Tie& tie : ties) {
    const std::size_t row = tie.kind == Tie::Kind::InRow ? cell.row : tie.at / matrix.cols;
    const std::size_t col = tie.kind == Tie::Kind::InColumn ? cell.col : tie.at % matrix.cols;
    if (tie.kind == Tie::Kind::CopyOfRow) {
      for (std::size_t i = 0; i < matrix.cols; ++i) matrix.at(row, i) = matrix.at(cell.row, i);
    } else if (tie.kind == Tie::Kind::CopyOfColumn) {
      for (std::size_t i = 0; i < matrix.rows; ++i) matrix.at(i, col) = matrix.at(i, cell.col);
    } else {
      matrix.at(row, col) = cell.value;
    }
  }
  return matrix;
}

// The lucky value recurs, more often as the size grows.
rc::Gen<Matrix> ties(const Matrix& base, const Bounds& /*bounds*/) {
  const rc::Gen<Tie> tie =
      gen::construct<Tie>(gen::cast<Tie::Kind>(below(5)), below(base.values.size()));
  const auto some = gen::withSize([tie](int size) {
    return gen::mapcat(below(2 + size / 40), [tie](std::size_t more) {
      return gen::container<std::vector<Tie>>(1 + more, tie);
    });
  });
  return gen::apply(with_ties, planted(base), some);
}

rc::Gen<Matrix> single_line(const Matrix& base, const Bounds& /*bounds*/) {
  return gen::map(gens::chance(50), [&base](bool one_row) {
    Matrix matrix{one_row ? 1 : base.rows, one_row ? base.cols : 1, base.values};
    matrix.values.resize(matrix.rows * matrix.cols);
    return matrix;
  });
}

}  // namespace

void add_generators(Problem& problem) {
  const auto add = [&](const char* name, int weight,
                       rc::Gen<Matrix> (*make)(const Matrix&, const Bounds&)) {
    for (int i = 0; i < weight; ++i)
      problem.generator(name, [make](const Matrix& base, const Bounds& bounds) {
        return base.values.empty() ? gen::just(base) : make(base, bounds);
      });
  };
  add("lucky cell", 2, lucky_cell);
  add("near miss", 3, near_miss);
  add("ties", 2, ties);
  add("single line", 1, single_line);
}

}  // namespace lucky
