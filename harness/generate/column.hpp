// Gives one variable its value on every row.
#pragma once

#include "harness/format/narrow.hpp"
#include "harness/generate/modes.hpp"
#include "harness/generate/plan.hpp"

namespace crosscheck {

// For each row, the value to keep if the rules allow. It may be empty.
using Wishes = std::vector<std::optional<std::int64_t>>;

struct ColumnJob {
  const Spec& spec;
  const VariablePlan& plan;
  Id variable;
  const Wishes& wishes;
  Interval pin;
  Dice* dice;
  Mode mode;
  std::int64_t scale;
  bool largest;
  bool deep;  // One huge test, and not many small ones.
};

// The earlier variables have values, and the axis is laid out. False if some row has no value.
bool fill_column(const ColumnJob& job, Input& input, Narrower& narrower);

}  // namespace crosscheck
