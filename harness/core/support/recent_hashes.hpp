#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace crosscheck {

// Remembers most of the latest few thousand hashes, in fixed memory and at the cost of one look.
class RecentHashes {
 public:
  bool is_new(std::uint64_t hash) {
    const auto tag = static_cast<std::uint32_t>(hash | 1);
    return std::exchange(tags_[hash >> (64 - kBits)], tag) != tag;
  }

 private:
  static constexpr int kBits = 15;
  std::vector<std::uint32_t> tags_ = std::vector<std::uint32_t>(1 << kBits);
};

}  // namespace crosscheck
