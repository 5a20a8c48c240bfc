// The shrinker's pass for bytes that other bytes count, as a record's length does its body.
#pragma once

#include "harness/core/choices/best_choices.hpp"

namespace crosscheck {

// Removes blocks of bytes, each with a change to the lengths or to a count before it.
void shrink_fields(BestChoices& best);

}  // namespace crosscheck
