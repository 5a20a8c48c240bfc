// A shape says how the values of one variable are spread over its rows. A random case draws one for
// each variable, and a recipe names one. Choosing it once for a case, and not once for a value, is
// what makes extremes and ties occur together.
#pragma once

#include <cstdint>

namespace crosscheck {

// The catalogue in shapes.cpp has a row for each, in this order.
enum class Shape : std::uint8_t {
  Random,
  Small,
  Skewed,
  Maximum,
  Minimum,
  NearMaximum,
  Extremes,
  PowersOfTwo,
  Equal,
  Narrow,
  Runs,
  Echo,
  Ascending,
  Descending,
  Counting,
  Countdown,
  Mixed,
  Middle,
  Distinct,
  Zigzag,
  Alternating,
  FewValues,
  Periodic,
  OrganPipe,
  Primes,
  PrimeSquares,
  OddLast,
  OddFirst,
  OddMiddle,
  Halves,
  Nested,
  Maze,
  Spiral,
  Multiples,
  Buckets,
  BucketSteps,
  PackedBuckets,
  DictProbes,
  SetProbes,
  MiddlePivots,
  MedianPivots,
  // These take values that exist already: those of an earlier column, or of a recipe's sample.
  Copy,
  Mirror,
  Sample,
};

struct ColumnShape {
  Shape shape = Shape::Random;
  std::int64_t parameter = 0;  // A period, a width or a factor. 0 lets the shape choose.
};

}  // namespace crosscheck
