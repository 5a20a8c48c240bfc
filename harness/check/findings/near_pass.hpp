// The passing input that is most like a failing one. What differs between them shows the fault.
#pragma once

#include <deque>

#include "harness/description/problem/problem.hpp"

namespace crosscheck {

// Nobody compares larger inputs by eye.
constexpr std::size_t kMostComparedValues = 80;

// The one with the fewest tokens changed, and of those the largest. Null if none is near.
const Case* nearest_to(const Case& failing, const std::deque<Case>& passing);

}  // namespace crosscheck
