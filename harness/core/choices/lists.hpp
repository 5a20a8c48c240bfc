// A list is a run of siblings, and some other choice says how long it is. To add or remove an item,
// both must change. No generator tells us which choice that is, so these are guesses. A wrong one
// costs a run, and still gives a legal value.
#pragma once

#include "harness/core/choices/choices.hpp"

namespace crosscheck {

// For an item that needs no length, such as an attempt that a filter refused.
constexpr Place kNoLength = 0;

// Gives the kind Length to each raw number that could count the siblings after it.
void mark_lengths(Choices& choices);

// The greatest value of a choice of that kind, or 0.
Wide longest_list(const Choices& choices);

// The child of `node` that has that kind, or kNoLength.
Place length_in(const Choices& choices, Place node);

// The choices that may be the length of this item's list, the likeliest first. It is never empty.
std::vector<Place> lengths_of(const Choices& choices, Place item);

// The case's size grows with it, up to `most_size`. False, with nothing changed, if it does not
// fit.
bool add_to_length(Choices& choices, Place length, Wide items, int most_size);

// Gives the list whose Length is here that many items. New ones repeat those that it has.
bool repeat_items(Choices& choices, Place length, Wide items, int most_size);

}  // namespace crosscheck
