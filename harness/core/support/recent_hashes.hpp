#pragma once

#include <cstdint>
#include <vector>

namespace crosscheck {

// Remembers most of the latest few thousand hashes, in fixed memory and at the cost of one look.
class RecentHashes {
 public:
  // One that has come before is new again if its rank, from 0 to 127, is lower than it was.
  bool is_new(std::uint64_t hash, std::uint32_t rank = 0) {
    const auto tag = static_cast<std::uint32_t>(hash << 8 | 0x80);
    std::uint32_t& latest = tags_[hash >> (64 - kBits)];
    if (latest - tag <= rank) return false;
    latest = tag + rank;
    return true;
  }

 private:
  static constexpr int kBits = 15;
  std::vector<std::uint32_t> tags_ = std::vector<std::uint32_t>(1 << kBits);
};

}  // namespace crosscheck
