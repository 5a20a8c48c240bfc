#pragma once

#include "properties/fireball/problem.hpp"
#include "properties/lucky/problem.hpp"

inline std::vector<crosscheck::AnyProblem> built_in_problems() {
  return {fireball::problem(), lucky::problem()};
}
