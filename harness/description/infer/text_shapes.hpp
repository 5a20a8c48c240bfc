// What a set of words or lines look like, as a class of characters or as a pattern.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

namespace crosscheck {

// As in `s in [a-z]`.
std::string class_of(const std::set<std::int64_t>& codes);

// What they all have in common, such as "P[0-9]+( Q[1-9]-[1-9]){1,3}". "" if that is no more than
// their alphabet.
std::string pattern_of(const std::vector<std::string>& texts);

}  // namespace crosscheck
