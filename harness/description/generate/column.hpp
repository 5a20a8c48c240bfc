// Gives one variable its value on every row.
#pragma once

#include "harness/description/constraints/plan.hpp"
#include "harness/description/generate/recipe.hpp"
#include "harness/description/generate/shapes.hpp"

namespace crosscheck {

struct ColumnJob {
  const VariablePlan& plan;
  Id variable;
  const Wishes& wishes;
  Interval pin;

  Shape shape;
  std::int64_t scale;
  bool largest;
  bool deep;                      // One huge test, and not many small ones.
  const ColumnShape* prescribed;  // A recipe's, which takes the place of `shape`.
};

// The earlier variables have values, and the axis is laid out. False if some row has no value.
bool fill_column(const ColumnJob& job, const Construction& made);

}  // namespace crosscheck
