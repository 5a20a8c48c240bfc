// The shrinker's passes that remove, move or clear whole nodes.
#pragma once

#include "harness/core/choices/best_choices.hpp"

namespace crosscheck {

void remove_spans(BestChoices& state);
// For items that can only go together, as a push and its pop.
void remove_few(BestChoices& state);
// For items that can only go many at a time, as the bytes of a record. Every width is tried at
// the ends of a list before any is slid along it.
void remove_blocks(BestChoices& state);
// The same, for a block that is split between the two ends.
void remove_ends(BestChoices& state);
// For lists that must stay equal, as the keys of a put and a get do, or equally long.
void remove_from_twins(BestChoices& state);
// The next item takes over what one adds to a sum.
void remove_into_next(BestChoices& state);
// Numbers that are positions in a list must fall when an earlier item goes.
void remove_and_renumber(BestChoices& state);
// A number outside every list may measure one, as a width or a count of bits does.
void remove_and_lower(BestChoices& state);
// First as if the generator had made nothing there, and then with its shape kept.
void clear_spans(BestChoices& state);
// A recursive value gives way to one of its own parts.
void hoist(BestChoices& state);
// A list's items move to the front of the next one, which may leave it empty to be removed.
void pour_lists(BestChoices& state);
// The last of a few siblings moves before the others.
void sort_siblings(BestChoices& state);

}  // namespace crosscheck
