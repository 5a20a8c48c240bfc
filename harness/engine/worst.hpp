#pragma once

#include "harness/engine/results.hpp"
#include "harness/engine/setup.hpp"

namespace crosscheck {

// Spends the whole budget on the slowest valid input for one solver. No answer is checked.
ProblemReport find_worst_case(Setup& setup);

// For a climb on measured time. Both must outlive it.
std::function<std::optional<double>(const Case&)> stopwatch(Setup& setup, const Solver& solver);

}  // namespace crosscheck
