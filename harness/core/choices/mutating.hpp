// Random edits to a case's choices.
#pragma once

#include "crosscheck/dice.hpp"
#include "harness/core/choices/choices.hpp"

namespace crosscheck {

struct Material {
  const Choices& other;                   // A case to take parts from.
  const std::vector<std::string>& words;  // That the program has compared with.
  int most_size;
};

// Makes one edit or a few. What they clear is drawn anew when the case is run.
void mutate(Choices& choices, Dice& dice, const Material& material);

// Removes an item of a list, or a few. False if it found none.
bool remove_item(Choices& choices, Dice& dice);

// Fills some list anew, with copies of two or three of its items. It is for items that have parts,
// such as words, as a style does the same for plain ones. False if it has met no such list.
bool keep_to_few_items(Choices& choices, Dice& dice);

// Where a string's choices spell `held`, they get `wanted`. False if none does.
bool swap_text(Choices& choices, std::string_view held, std::string_view wanted, Dice& dice,
               int most_size);

// Short lists' choices are likelier than their number alone would make them. 0 if there is none.
Place pick_value(const Choices& choices, Dice& dice);

// The choices that play the same part as this one, such as one member of each item of a list.
std::vector<Place> column_of(const Choices& choices, Place place);

}  // namespace crosscheck
