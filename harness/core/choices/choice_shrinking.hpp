// Shrinks a failing case by editing its choices, in the order of simplicity.hpp.
//
// Passes run until none helps. The dearer ones wait until the cheap ones remove nothing. That ends
// at a local minimum, and the last passes, which are the dearest, then look for a way past it.
#pragma once

#include "harness/core/choices/best_choices.hpp"

namespace crosscheck {

void shrink_choices(Choices failing, const ChoiceTrial& trial);

}  // namespace crosscheck
