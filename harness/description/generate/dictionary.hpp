// The numbers and strings in programs' sources, in any language.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "crosscheck/dice.hpp"
#include "harness/core/support/interval.hpp"

namespace crosscheck {

struct Dictionary {
  // Both are sorted.
  std::vector<std::int64_t> numbers;
  std::vector<std::string> words;

  // Literals, and what neighbouring ones make, as in 1e9 + 7 or 1 << 20.
  void read(std::string_view source);
  void add_number(Wide number);
  void add_word(std::string word);

  // One of them, or something made of them. There must be some.
  Wide number(Dice& dice, Interval range) const;
  std::string word(Dice& dice) const;
};

}  // namespace crosscheck
