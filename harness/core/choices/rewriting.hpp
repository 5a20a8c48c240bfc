// Learns the phrases of a format from its well-formed texts, and builds other such texts from them.
//
// Most random edits spoil a text. So the code behind a parser sees few of those cases, and they
// have few features each.
#pragma once

#include "harness/core/choices/phrasebook.hpp"
#include "harness/core/choices/text_edits.hpp"

namespace crosscheck {

class Rewriter {
 public:
  explicit Rewriter(Dice& dice) : dice_(dice) {}

  // Of a search that has made so many runs. A richer format gets more, and a young search less, as
  // other edits then still find new code.
  std::uint64_t share_in_percent(std::uint64_t runs) const;
  // Any bytes that have run. A well-formed text with a new edge is taken apart in the next turn.
  void notice(std::string_view bytes, std::span<const Site> sites);
  // These bytes reached those sites, which must outlast a run.
  void take_turn(const std::string& bytes, std::span<const Site> sites,
                 const TextMaterial& material, const RunBytes& run);

 private:
  Dice& dice_;
  Gate gate_;
  Phrasebook book_;
  std::string noticed_;
  // The texts that were taken apart, what was left of them, and all their edges.
  std::vector<std::string> samples_;
  std::vector<std::string> remains_;
  EdgeSet known_edges_;
};

}  // namespace crosscheck
