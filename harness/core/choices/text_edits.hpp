// Random edits to a text or a run of bytes, which know no format.
#pragma once

#include <string>
#include <vector>

#include "crosscheck/dice.hpp"
#include "harness/core/choices/numerals.hpp"

namespace crosscheck {

struct TextMaterial {
  const std::vector<std::string>& others;  // To take pieces from. None is empty.
  const std::vector<std::string>& words;   // That the program has compared with.
  std::size_t most_bytes;
};

// Once there are `most` items, it takes the place of any one.
template <class Item>
void keep_among(std::vector<Item>& items, std::size_t most, Item item, Dice& dice) {
  (items.size() < most ? items.emplace_back() : dice.pick(items)) = std::move(item);
}

void edit_text_once(std::string& bytes, Dice& dice, const TextMaterial& material);
// Makes one edit or a few.
void mutate_text(std::string& bytes, Dice& dice, const TextMaterial& material);

}  // namespace crosscheck
