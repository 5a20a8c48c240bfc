// Makes a long case that is still well formed, for faults such as a count that overflows.
//
// A long case is slow to run, and most ways to make one break the format. So a piece is first only
// doubled, to see that the case still reaches all that it did, and which lengths must grow with it.
#pragma once

#include "crosscheck/dice.hpp"
#include "harness/core/choices/parent_edges.hpp"

namespace crosscheck {

// `bytes` are not empty, and reach `sites`.
void run_stretches(std::string_view bytes, std::span<const Site> sites, std::size_t most_bytes,
                   Dice& dice, const RunBytes& run);

}  // namespace crosscheck
