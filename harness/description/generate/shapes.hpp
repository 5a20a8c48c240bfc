// The catalogue of shapes: the value that each gives a row.
#pragma once

#include <optional>

#include "crosscheck/dice.hpp"
#include "harness/description/constraints/plan.hpp"
#include "harness/description/generate/shape.hpp"

namespace crosscheck {

// The row that is being given a value.
struct Spot {
  Dice& dice;
  const Input& input;
  Id variable;
  Wide parameter;
  Interval range = {};
  std::optional<Wide> last = {};  // The value that was drawn before this one.

  // The rest is set only for a shape that is `positional`. A list is, for example, one test's
  // array.
  Wide index = 0;
  Wide count = 0;
  std::optional<Wide> previous = {};  // The variable before this one, if they share their rows.
  Wide line = 0;                      // In a grid: the cell's row,
  Wide column = 0;                    // its column,
  Wide height = 0;                    // and the number of rows
  Wide width = 0;                     // and of columns.

  // A shape may keep here what it works out once: for the whole column, and for one list.
  mutable std::optional<Wide> anchor = {};
  mutable Column table = {};
};

struct ShapeEntry {
  const char* name;
  Wide (*value)(const Spot&);
  bool positional = true;
  unsigned percent = 0;  // Of the columns of random cases. Recipes may have any shape.
};

const ShapeEntry& entry_of(Shape shape);
inline const char* name_of(Shape shape) { return entry_of(shape).name; }
Shape draw_shape(Dice& dice);

inline Wide uniform(Dice& dice, Interval range) {
  return dice.between(kInt64.clamp(range.lo), kInt64.clamp(range.hi));
}

// enemies.cpp: lists that defeat a library's hash table, or a well-known choice of pivots.
Wide one_bucket(const Spot& at);
Wide bucket_steps(const Spot& at);
Wide one_packed_bucket(const Spot& at);
Wide dict_probes(const Spot& at);
Wide set_probes(const Spot& at);
Wide middle_pivots(const Spot& at);
Wide median_pivots(const Spot& at);

}  // namespace crosscheck
