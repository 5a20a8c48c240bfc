#pragma once

#include <bit>

#include "harness/description/input/input.hpp"

namespace crosscheck {

// Finds equal rows in linear time. `same(a, b)` settles whether two rows with one hash are equal.
class Repeats {
 public:
  // each_hash(visit) gives every row's hash to `visit`. A table for many rows would outgrow the
  // processor's cache, so a first pass with two bits for each place finds the few that can repeat.
  Repeats(Row rows, const auto& each_hash) {
    std::size_t suspects = rows;
    if (rows > kFewRows) {
      suspects = 0;
      marks_.resize(std::bit_ceil(std::size_t{rows}) / 4);
      each_hash([&](std::uint64_t hash) {
        std::uint64_t& word = marks_[word_of(hash)];
        const std::uint64_t again = (word & once_of(hash)) << 1;
        suspects += again != 0 ? 2 : 0;
        word |= once_of(hash) | again;
      });
    }
    slots_.resize(std::bit_ceil(2 * std::min<std::size_t>(suspects, rows) + 1));
  }

  template <class Same>
  bool seen_before(std::uint64_t hash, Row row, Same same) {
    if (!marks_.empty() && (marks_[word_of(hash)] & once_of(hash) << 1) == 0) return false;
    const auto tag = static_cast<std::uint32_t>(hash >> 32);
    for (std::size_t at = hash;; ++at) {
      Slot& slot = slots_[at & (slots_.size() - 1)];
      if (slot.row_after == 0) {
        slot = {tag, row + 1};
        return false;
      }
      if (slot.tag == tag && same(slot.row_after - 1)) return true;
    }
  }

 private:
  static constexpr Row kFewRows = 4096;

  std::size_t word_of(std::uint64_t hash) const { return hash >> 32 & (marks_.size() - 1); }
  static std::uint64_t once_of(std::uint64_t hash) { return std::uint64_t{1} << (hash >> 26 & 62); }

  struct Slot {
    std::uint32_t tag;
    Row row_after;
  };
  std::vector<std::uint64_t> marks_;
  std::vector<Slot> slots_;
};

}  // namespace crosscheck
