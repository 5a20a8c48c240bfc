// What the programs for each test framework check. With FIXED set, it holds.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>
#include <string>
#include <thread>
#include <vector>

using List = std::vector<int>;

inline bool is_set(const char* name) { return std::getenv(name) != nullptr; }
inline std::string setting(const char* name) { return is_set(name) ? std::getenv(name) : ""; }

inline bool is_bad(const List& list) {
  return !is_set("FIXED") &&
         std::any_of(list.begin(), list.end(), [](int value) { return value > 99; });
}

inline std::size_t length(const List& list) { return list.size(); }
inline std::size_t wrong_length(const List& list) { return is_bad(list) ? 0 : list.size(); }
