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

}  // namespace crosscheck::library
