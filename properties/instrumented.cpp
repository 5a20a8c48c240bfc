// This is compiled with the problems' namespaces renamed, so it lists their instrumented copies.
#include "properties/problems.hpp"

std::vector<crosscheck::AnyProblem> instrumented_problems() {
  return {fireball::typed_problem(), lucky::typed_problem()};
}
