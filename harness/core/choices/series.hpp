// Runs a series of texts, each made from the last well-formed one by swapping phrases.
#pragma once

#include "harness/core/choices/phrasebook.hpp"

namespace crosscheck {

// `text` is well formed, and so is the one that it returns. The phrases gain or lose trust.
std::string run_series(std::string text, std::size_t most_bytes, Phrasebook& book, const Gate& gate,
                       Dice& dice, const RunBytes& run);

}  // namespace crosscheck
