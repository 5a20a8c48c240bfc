// The shrinker's passes for numbers that matter by their digits, and for digits in a text.
#pragma once

#include "harness/core/choices/best_choices.hpp"

namespace crosscheck {

void shrink_digits(BestChoices& best);

}  // namespace crosscheck
