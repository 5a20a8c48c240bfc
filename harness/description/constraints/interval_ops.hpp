// Arithmetic operations on intervals, forwards and backwards.
#pragma once

#include <span>

#include "harness/description/input/expr.hpp"

namespace crosscheck {

// Every value of `a op b`.
Interval apply_forward(Arithmetic op, Interval a, Interval b);

// The values of one operand (side 0 is a, side 1 is b) that can bring `a op b` into `target`.
Interval apply_backward(Arithmetic op, int side, Interval a, Interval b, Interval target);

// From the first to the last member of a sorted set inside the range.
Interval snap_to(std::span<const std::int64_t> set, Interval range);
Wide members_within(std::span<const std::int64_t> set, Interval range);

}  // namespace crosscheck
