// Values as methods take and give them: JSON, or near enough.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace crosscheck {

struct Item {
  enum class Kind { Word, Text, List };  // A Word is a number, true, false or null.

  Kind kind = Kind::Word;
  std::string text = {};
  std::vector<Item> items = {};
  std::size_t offset = 0;
};

struct BadNotation {
  std::size_t offset;
  std::string message;
};

// Reads one value from `at`, and leaves `at` after it. Throws BadNotation.
Item read_item(std::string_view text, std::size_t& at);

std::string json_of(const Item& item);
void write_text(std::string_view text, std::string& json);

}  // namespace crosscheck
