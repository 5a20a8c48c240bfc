// What traces have shown so far. A *feature* is an edge with a rough count of its hits, a
// comparison that came out equal, or a comparison that stayed on one side. Each has its best score,
// which falls as the comparison comes nearer and as the case gets cheaper, and the case that holds
// it.
#pragma once

#include <span>

#include "harness/core/guide/trace.hpp"

namespace crosscheck {

struct Score {
  std::uint64_t feature = 0;  // Never 0 in a table.
  std::uint32_t value = 0;
  std::uint32_t holder = 0;
};

// By open addressing, as every site of every traced case is looked up.
class Scores {
 public:
  const Score* find(std::uint64_t feature) const {
    const Score& slot = slots_[place_of(feature)];
    return slot.feature == 0 ? nullptr : &slot;
  }
  // Adds the feature, with `value` and no holder, unless it is there.
  Score& at(std::uint64_t feature, std::uint32_t value);

  std::size_t size() const { return size_; }
  std::vector<Score> all() const;

 private:
  std::size_t place_of(std::uint64_t feature) const {
    std::size_t place = feature >> 32 & (slots_.size() - 1);
    while (slots_[place].feature != 0 && slots_[place].feature != feature)
      place = (place + 1) & (slots_.size() - 1);
    return place;
  }

  std::vector<Score> slots_ = std::vector<Score>(16);
  std::size_t size_ = 0;
};

enum class Feature { Hits, Equal, Side };

// `tracer` tells apart the programs whose traces share a table.
std::uint64_t feature_of(std::size_t tracer, const Site& site, Feature kind, std::uint64_t detail);

enum class Gain { None, Cheaper, Further };

struct Improvements {
  std::vector<Score> scores;
  Gain gain = Gain::None;
  bool is_open = false;  // One of them is of a comparison that has never come out equal.
};

// The least scores that sites have been offered with. Nearly every site of a run has done as well
// before, and this tells so in one look.
class OfferedScores {
 public:
  // The features of one run that beat their scores in both tables.
  Improvements improvements(std::size_t tracer, std::span<const Site> sites, std::uint64_t cost,
                            const Scores& one, const Scores& other);

 private:
  struct alignas(32) Record {
    std::uint64_t id;
    std::uint16_t tracer;
    std::array<std::uint16_t, 11> least;
  };

  bool is_lowered(std::size_t tracer, const Site& site, std::uint32_t dearness);

  static constexpr std::size_t kRecords = 4096;
  std::vector<Record> records_ = std::vector<Record>(kRecords);
};

}  // namespace crosscheck
