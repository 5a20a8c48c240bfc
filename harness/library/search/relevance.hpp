// Finds the draws of a counterexample that have no part in its failure.
#pragma once

#include "harness/library/search/draw_shrinking.hpp"

namespace crosscheck::library {

// Sets `is_irrelevant` on each draw for which every other value that is tried fails in the same
// way.
void mark_irrelevant_draws(const Subject& subject, DrawnFailure& failure);

}  // namespace crosscheck::library
