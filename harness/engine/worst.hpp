#pragma once

#include "harness/engine/results.hpp"
#include "harness/engine/setup.hpp"

namespace crosscheck {

// Spends the whole budget on the slowest valid input for one solver. No answer is checked.
ProblemReport find_worst_case(Setup& setup);

}  // namespace crosscheck
