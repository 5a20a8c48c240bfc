// What the programs for each test framework check. With FIXED set, it holds.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <vector>

using List = std::vector<int>;

inline bool is_bad(const List& list) {
  return std::getenv("FIXED") == nullptr &&
         std::any_of(list.begin(), list.end(), [](int value) { return value > 99; });
}

inline std::size_t length(const List& list) { return list.size(); }
inline std::size_t wrong_length(const List& list) { return is_bad(list) ? 0 : list.size(); }
