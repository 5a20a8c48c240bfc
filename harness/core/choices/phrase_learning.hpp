// Learns phrases, by taking well-formed texts apart and by trying known phrases in other slots.
#pragma once

#include "harness/core/choices/phrasebook.hpp"
#include "harness/core/choices/text_edits.hpp"

namespace crosscheck {

// A text that has run, and was well formed.
struct WellFormedText {
  std::string text;
  EdgeSet edges;
  std::array<std::uint8_t, EdgeSet().size()> hits = {};

  std::vector<std::size_t> busier_than(const WellFormedText& other) const;
};

class PhraseLearner {
 public:
  PhraseLearner(Phrasebook& book, const Gate& gate, Dice& dice, const RunBytes& run)
      : book_(book), gate_(gate), dice_(dice), run_(run) {}

  // Runs it. Nothing if it is not well formed, or if a repair has changed its length.
  std::optional<WellFormedText> read(std::string text) const;

  // Faults need one name in several places, so this leaves it few. Keywords stay.
  WellFormedText with_few_names(WellFormedText sample);
  // Returns what is left once no phrase can go.
  std::string take_apart(WellFormedText sample);
  void try_guesses(const WellFormedText& sample, const TextMaterial& material);

 private:
  std::optional<WellFormedText> swapped(const WellFormedText& sample, Piece place,
                                        const std::string& phrase) const;
  void learn(const WellFormedText& one, Piece place, const WellFormedText& other);
  bool removes(WellFormedText& sample, Piece piece);
  std::string guess_phrase(Slot slot, std::string_view old, const TextMaterial& material);

  Phrasebook& book_;
  const Gate& gate_;
  Dice& dice_;
  const RunBytes& run_;
};

}  // namespace crosscheck
