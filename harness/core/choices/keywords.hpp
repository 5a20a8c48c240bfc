// Finds which of a program's literals are its keywords. A comparison shows nothing of a word that
// is looked up by its hash.
//
// The keywords of one table have a *mark*: an edge that they reach, or a comparison that they make
// equal, and nonsense of the same length does not. Most of them lie together, so a mark that a few
// neighbours share is then looked for in the few thousand around them.
#pragma once

#include <unordered_set>

#include "crosscheck/dice.hpp"
#include "harness/core/choices/parent_edges.hpp"

namespace crosscheck {

struct KnownKeywords {
  std::unordered_set<std::string> words;
  std::unordered_set<std::uint64_t> marks;  // That have been looked for.
};

// Tries some literals at one place in `bytes`. Returns the keywords of a new mark, or none.
std::vector<std::string> find_keywords(std::string_view bytes,
                                       std::span<const std::string> literals, KnownKeywords& known,
                                       Dice& dice, const RunBytes& run);

// With no trace, none can be told from nonsense. This runs the next few after those that have been
// `tried`: alone the first time round, and later most often inside `bytes`.
void put_literals(std::string_view bytes, std::span<const std::string> literals, std::size_t& tried,
                  Dice& dice, const RunBytes& run);

}  // namespace crosscheck
