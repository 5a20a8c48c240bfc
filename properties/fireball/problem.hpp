#pragma once

#include "crosscheck/problem.hpp"
#include "solvers/fireball/fireball.hpp"

namespace fireball {

using Problem = crosscheck::Problem<Input, Mass>;

Problem problem();

struct Variant {
  std::string name;
  std::function<Mass(const Input&, History*)> solve;
  bool shows_state;
  std::vector<std::string> domain = {};
};

// The table in variants.cpp. The names of faulty ones start with "faulty/".
const std::vector<Variant>& variants();

// The named variant's fireballs after each turn, sorted. Nothing if it does not show them.
std::optional<History> history_of(const std::string& name, const Input& input);

// The input with K cut so that its history is of a size to hold.
Input cut_to_history(Input input);

// Each has a file of its own.
void add_generators(Problem& problem);
void add_shrink_steps(Problem& problem);
void add_census(Problem& problem);
void add_properties(Problem& problem);
crosscheck::Explanation explain(const Input& input, const crosscheck::Witness<Input>& witness);

}  // namespace fireball
