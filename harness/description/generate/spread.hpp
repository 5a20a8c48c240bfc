// Draws the values of one column in a shape.
#pragma once

#include "harness/description/generate/recipe.hpp"
#include "harness/description/generate/shapes.hpp"

namespace crosscheck {

class Spread {
 public:
  Spread(const Construction& made, Id variable, ColumnShape chosen);

  // A value in the range, and among the variable's choices if it has any.
  std::int64_t draw(Interval range, Row row);

  // Whether the order of its values means nothing.
  bool scattered() const {
    return shape_ == Shape::Random || shape_ == Shape::Skewed || shape_ == Shape::Mixed;
  }

 private:
  void locate(Row row);

  const Format& format_;
  const Column& choices_;
  Shape shape_;
  const ShapeEntry& entry_ = entry_of(shape_);
  Spot spot_;
  Rows list_;
};

// For the shapes that take existing values. Returns whether the variable has one, and such values.
bool wish_for_copies(const Construction& made, const Recipe& recipe, Id variable);

}  // namespace crosscheck
