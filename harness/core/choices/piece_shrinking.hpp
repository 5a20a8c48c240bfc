// The shrinker's passes for pieces of a text that can go only with a change elsewhere.
#pragma once

#include "harness/core/choices/best_choices.hpp"

namespace crosscheck {

// Removes blocks of bytes, each with a change to the lengths or to a count before it. That also
// joins two records into one.
void shrink_fields(BestChoices& best);
// For a failure that needs enough of something, such as columns of output. It puts a shorter piece
// of a text in the place of a longer one, which may give as much.
void trade_pieces(BestChoices& best);
// For a piece that must recur, as a name does. It removes a few bytes wherever they have the same
// bytes beside them, in all the case's texts.
void remove_from_copies(BestChoices& best);

}  // namespace crosscheck
