// The value that a pattern gives each row of a column.
#pragma once

#include <optional>

#include "crosscheck/dice.hpp"
#include "harness/constraints/plan.hpp"
#include "harness/generate/recipe.hpp"

namespace crosscheck {

const char* name_of(Fill fill);

// Where a value stands among those of one list, such as the array of one test.
struct Spot {
  Wide index;
  Wide count;
  Interval range;
  Wide parameter;
  Wide anchor;  // A random number that is the same for the whole column.
  std::optional<Wide>
      previous;  // The row's value of the variable before this one, if they share their rows.
  Wide line;     // In a grid: its row,
  Wide column;   // its column,
  Wide height;   // and the number of rows
  Wide width;    // and of columns.
  Dice& dice;
  Column& table;  // A fill may keep here what it works out once for a list.
};

// enemies.cpp: lists that defeat a library's hash table, or a well-known choice of pivots.
Wide one_bucket(const Spot& at);
Wide bucket_steps(const Spot& at);
Wide one_packed_bucket(const Spot& at);
Wide dict_probes(const Spot& at);
Wide set_probes(const Spot& at);
Wide middle_pivots(const Spot& at);
Wide median_pivots(const Spot& at);

class PatternSpread {
 public:
  PatternSpread(const Construction& made, Id variable, Pattern pattern);

  // A value in the range, and among the variable's choices if it has any.
  std::int64_t draw(Interval range, Row row);

  bool scattered() const { return pattern_.fill == Fill::Random; }

 private:
  Wide wish(Interval range, Row row);

  const Format& format_;
  const Input& input_;
  const Column& choices_;
  Dice& dice_;
  Id variable_;
  Pattern pattern_;
  Wide anchor_;
  Rows list_;
  Column table_;
};

// For the fills that take existing values. Returns whether the variable has one, and such values.
bool wish_for_copies(const Construction& made, const Recipe& recipe, Id variable);

}  // namespace crosscheck
