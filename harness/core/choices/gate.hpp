// Tells from its trace whether a text is well formed, with no idea of its format.
//
// Junk at the end of a well-formed text loses the code that runs once a whole text has been read.
// The texts that lose the most have got the furthest. The last edges that most of them lose are
// the program's *gate*: the way out that it takes when it has refused nothing.
#pragma once

#include <bitset>
#include <map>

#include "crosscheck/dice.hpp"
#include "harness/core/choices/parent_edges.hpp"

namespace crosscheck {

// By their numbers. Edges that share a bit only stand in for each other.
using EdgeSet = std::bitset<4096>;

inline std::size_t bit_of(const Site& edge) { return edge.number % EdgeSet().size(); }
// Its edges must come first.
EdgeSet edges_in(std::span<const Site> sites);

class Gate {
 public:
  static constexpr std::size_t kLongestJunk = 3;

  // The text reached those sites, which must outlast a run. It must have room for the junk.
  void learn_from(const std::string& text, std::span<const Site> sites, Dice& dice,
                  const RunBytes& run);
  bool is_known() const { return !edges_.empty(); }
  // False until it is known.
  bool is_passed_by(const EdgeSet& reached) const;

 private:
  std::size_t most_lost_ = 0;
  std::map<std::size_t, double> votes_;  // By edge.
  std::vector<std::size_t> edges_;
};

}  // namespace crosscheck
