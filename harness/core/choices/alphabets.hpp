// Learns how a generator of characters makes each of them, so that a list of its items can be
// edited as a text. It does so by watching what random choices give.
#pragma once

#include <functional>
#include <map>

#include "crosscheck/dice.hpp"
#include "harness/core/choices/byte_lists.hpp"

namespace crosscheck {

class Alphabets {
 public:
  // Runs a case, and returns the choices that were made.
  using Run = std::function<Choices(Choices)>;

  // Null for a list of no alphabet. It may first run the case once, with other items in that list.
  // What it returns lasts until the next call.
  const KnownLetters* letters_for(const Choices& choices, const ByteList& list, int most_size,
                                  Dice& dice, const Run& run);

 private:
  struct Learned {
    KnownLetters letters;
    int idle_runs = 0;  // Since it last gained one.

    void learn(const Choices& choices, Place first, const Choice& like);
  };

  std::map<std::uint64_t, Learned> learned_;
};

}  // namespace crosscheck
