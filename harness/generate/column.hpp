// Gives one variable its value on every row.
#pragma once

#include "harness/constraints/plan.hpp"
#include "harness/generate/modes.hpp"
#include "harness/generate/recipe.hpp"

namespace crosscheck {

struct ColumnJob {
  const VariablePlan& plan;
  Id variable;
  const Wishes& wishes;
  Interval pin;

  Mode mode;
  std::int64_t scale;
  bool largest;
  bool deep;               // One huge test, and not many small ones.
  const Pattern* pattern;  // If there is one, it takes the place of the mode.
};

// The earlier variables have values, and the axis is laid out. False if some row has no value.
bool fill_column(const ColumnJob& job, const Construction& made);

}  // namespace crosscheck
