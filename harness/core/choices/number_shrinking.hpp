// The shrinker's passes that move numbers towards their simplest values.
#pragma once

#include "crosscheck/dice.hpp"
#include "harness/core/choices/best_choices.hpp"

namespace crosscheck {

void lower_each(BestChoices& state);
void lower_equals(BestChoices& state);
// For values that matter only by their differences.
void lower_columns(BestChoices& state);
// A later number keeps their difference, or their sum as its type would wrap it, or swaps places.
void lower_pairs(BestChoices& state);
// If only a few numbers are left large, each takes every small value in turn, until one fails.
void scan_numbers(BestChoices& state);
// In a case of a few numbers, one or several take smaller values at random.
void sample_numbers(BestChoices& state, Dice& dice);

}  // namespace crosscheck
