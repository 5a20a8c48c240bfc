// What a property's cases are like: how much of each is one list of bytes, and whether cases that
// are drawn afresh get as far as edited ones. That decides each strategy's share.
#pragma once

#include "crosscheck/dice.hpp"
#include "harness/core/choices/choices.hpp"

namespace crosscheck::library {

enum class Phase : std::uint8_t {
  Untraced,
  Early,
  Values,
  Bytes,   // The cases are made of bytes.
  Format,  // And those that are drawn afresh do not get far.
};

class CaseSurvey {
 public:
  // Of a search with coverage, which has started so many cases.
  Phase phase(std::uint64_t started) const;
  // True that often for cases that are all one list of bytes, and less often for others.
  bool turns_to_text(unsigned most_percent, Dice& dice) const {
    return dice.below(100 * values_) < most_percent * bytes_;
  }

  // Samples are of new cases at the usual size, and come ever less often.
  bool wants_sample(std::uint64_t runs) const { return runs >= next_sample_; }
  void add_sample(const Choices& choices, std::uint64_t runs);
  void add_reach(std::uint64_t sites) { most_sites_ = std::max(most_sites_, sites); }
  void add_fresh_reach(std::uint64_t sites) {
    most_fresh_sites_ = std::max(most_fresh_sites_, sites);
  }

 private:
  std::uint64_t next_sample_ = 0;
  std::uint64_t bytes_ = 0;  // In the longest list of each sample.
  std::uint64_t values_ = 0;
  // In one case of the usual sizes, and in one that was drawn afresh.
  std::uint64_t most_sites_ = 0;
  std::uint64_t most_fresh_sites_ = 0;
};

}  // namespace crosscheck::library
