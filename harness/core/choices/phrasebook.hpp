// For each slot, the *phrases* that have been seen there in well-formed texts. Between ";" and "}"
// those may be "" and "print a;". To swap them again and again makes large texts, most of which
// are well formed too.
#pragma once

#include <unordered_map>

#include "harness/core/choices/gate.hpp"
#include "harness/core/choices/slots.hpp"
#include "harness/core/support/recent_hashes.hpp"

namespace crosscheck {

struct Phrase {
  std::string text;
  std::uint64_t hash;
  double appeal;  // Up to 1. White space has little, and a whole statement much.
  // Of the texts that it was swapped into.
  double well_formed = 1;
  double spoilt = 0;

  // The chance that the next such text is well formed.
  double trust() const { return (well_formed + 0.5) / (well_formed + spoilt + 1); }
};

class Phrasebook {
 public:
  std::size_t slot_count() const { return entries_.size(); }
  bool has(Slot slot, std::string_view phrase) const;
  // It makes these edges busier. Unless it is a name or is empty, it must be the slot's shortest
  // for some.
  void add(Slot slot, std::string_view phrase, std::span<const std::size_t> busier);

  // None unless the slot has `old`. They last until the next phrase is added.
  std::span<Phrase> swaps_for(Slot slot, std::string_view old);
  // One of a slot that is like this one, or else the empty one.
  std::string pick_likely(Slot slot, Dice& dice) const;

  RecentHashes guesses;  // Of a phrase in a slot, that have been tried.

 private:
  struct Entry {
    std::vector<Phrase> phrases;
    // For each edge, the length of the shortest that has made it busier, or 0.
    std::array<std::uint8_t, EdgeSet().size()> shortest{};

    bool has(std::string_view phrase) const;
    void add(const Phrase& phrase, std::span<const std::size_t> busier);
  };

  std::unordered_map<std::uint32_t, Entry> entries_;  // By the keys of slots, wider ones too.
};

}  // namespace crosscheck
