// What strings need beyond their characters: vocabularies, distinct words, and no space at an end.
#pragma once

#include "harness/description/generate/column.hpp"

namespace crosscheck {

// For `s in {"push", "pop"}`, wishes for a listed word of each string's length.
void wish_for_words(const Spec& spec, const Input& input, Id letters, bool distinct, Dice* dice,
                    Wishes& wishes);

// Changes characters so that lines do not start or end in a space, and distinct words differ.
void tidy_words(const Spec& spec, Input& input, Id letters, const VariablePlan& plan, Dice* dice);

}  // namespace crosscheck
