// The shrinker's last pass: a random search among cases that are no larger than the best, or
// hardly.
//
// It moves from one failing case to another that is no simpler, since a step that the best case
// needs may be one that its neighbour can do without. Now and then it draws a smaller case afresh.
#pragma once

#include "harness/core/choices/best_choices.hpp"

namespace crosscheck {

// It ends when the best case has fewer numbers, or `best` no longer goes on.
void wander(BestChoices& best, Dice& dice);

}  // namespace crosscheck
