// Answers whose items may come in any order.
#pragma once

#include "harness/check/judge/compare.hpp"
#include "harness/description/problem/manifest.hpp"
#include "harness/programs/run/observation.hpp"

namespace crosscheck {

// Sorts the items of both. A method's are those of its list, and a program's are its lines.
void put_in_order(Order order, const AnswerRules& rules, Observation& expected,
                  Observation& actual);

}  // namespace crosscheck
