// Makes reals at every magnitude, from choices that shrink to a plain one.
#pragma once

#include "harness/library/generators/source.hpp"

namespace crosscheck::library {

struct RealRange {
  long double low = -INFINITY;
  long double high = INFINITY;
  bool has_nan = true;
};

RealRange finite_range(const detail::Shape& type);

// It takes one child of the source.
long double make_real(Source& source, const detail::Shape& type, const RealRange& range);

// The numbers from which that makes a value. They depend on whether the range has both signs, and
// on the magnitude in it that is nearest to 1.
std::vector<Wide> numbers_for_real(const detail::Shape& type, long double value,
                                   bool has_both_signs, long double nearest_to_one);

}  // namespace crosscheck::library
