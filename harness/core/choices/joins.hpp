// Puts many statements or records in a row, for faults that need them in some order.
//
// Kept cases have many pieces that only nearly parse, so each is tried alone first. With a good one
// added, a case still reaches nearly all that it did, and does more besides.
#pragma once

#include "harness/core/choices/parent_edges.hpp"
#include "harness/core/choices/text_edits.hpp"

namespace crosscheck {

// Adds to `bytes`, which are not empty and reach `sites`. `proven` has pieces that were good in
// earlier cases, and gets a few more.
void run_joins(std::string_view bytes, std::span<const Site> sites, const TextMaterial& material,
               std::vector<std::string>& proven, Dice& dice, const RunBytes& run);

}  // namespace crosscheck
