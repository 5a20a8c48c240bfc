#include "properties/problems.hpp"

// The build compiles typed.cpp, variants.cpp and the solvers again, with their namespace renamed.
std::vector<crosscheck::AnyProblem> instrumented_problems();

std::vector<crosscheck::AnyProblem> built_in_problems() {
  std::vector<crosscheck::AnyProblem> problems{fireball::problem(), lucky::problem()};
  std::vector<crosscheck::AnyProblem> copies = instrumented_problems();
  for (std::size_t i = 0; i < problems.size(); ++i)
    problems[i].instrumented = std::make_shared<const crosscheck::AnyProblem>(std::move(copies[i]));
  return problems;
}
