#pragma once

#include "crosscheck/problem.hpp"
#include "solvers/fireball/fireball.hpp"

namespace fireball {

using Problem = crosscheck::Problem<Input, Mass>;

Problem problem();
// With its types and its variants, and nothing else.
Problem typed_problem();

// A solver that can fill in its fireballs after each turn, for explanations and properties.
using Showing = std::function<Mass(const Input&, History*)>;

// Notes that the named variant is one, and returns it as a plain solver.
Problem::Solve showing(const std::string& name, const Showing& solve);
std::vector<std::string> showing_variants();

// The named variant's fireballs after each turn, sorted. Nothing if it does not show them.
std::optional<History> history_of(const std::string& name, const Input& input);

// The input with K cut so that its history is of a size to hold.
Input cut_to_history(Input input);

// Each has a file of its own.
void add_variants(Problem& problem);
void add_generators(Problem& problem);
void add_shrink_steps(Problem& problem);
void add_census(Problem& problem);
void add_properties(Problem& problem);
crosscheck::Explanation explain(const Input& input, const crosscheck::Witness<Input>& witness);

}  // namespace fireball
