// Small algorithms on lists that the standard library lacks.
#pragma once

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>
#include <vector>

namespace crosscheck {

// Appends it, unless the list has it already.
template <class Item>
void add_once(std::vector<Item>& list, typename std::vector<Item>::value_type item) {
  if (!std::ranges::contains(list, item)) list.push_back(std::move(item));
}

// The fewest items that must be added, removed or replaced to turn one into the other.
template <class List, class Same = std::equal_to<>>
std::size_t edit_distance(const List& one, const List& other, Same same = {}) {
  std::vector<std::size_t> row(other.size() + 1);
  std::ranges::iota(row, 0);
  for (const auto& item : one) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (same(item, other[i - 1]) ? 0 : 1);
      diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace crosscheck
