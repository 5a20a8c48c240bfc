#include "harness/core/guide/scores.hpp"

#include <bit>
#include <utility>

#include "harness/core/support/bits.hpp"
#include "harness/core/support/hash.hpp"

namespace crosscheck {
namespace {

constexpr std::uint64_t kCostSteps = 64;
constexpr std::uint64_t kClose = 16;

// Up close, each step nearer counts, as a counter can rise only by one. Far off, each halving does.
std::uint64_t remoteness(std::int64_t distance) {
  const std::uint64_t far = distance < 0 ? 0 - static_cast<std::uint64_t>(distance) : distance;
  return std::min(far, kClose - 1) + top_bit(far / (kClose / 2));
}

// All of a site that its scores depend on. It has no branch, as none could be predicted.
std::uint64_t state_of(const Site& site) {
  return top_bit(site.hits & ((site.id & 1) - 1)) << 16 | remoteness(site.distance) << 8 |
         std::min<std::uint64_t>(site.equal, 3) << 1 |
         static_cast<std::uint64_t>(site.distance) >> 63;
}

}  // namespace

Score& Scores::at(std::uint64_t feature, std::uint32_t value) {
  if (2 * size_ >= slots_.size()) {
    for (const Score& old : std::exchange(slots_, std::vector<Score>(2 * slots_.size()))) {
      if (old.feature != 0) slots_[place_of(old.feature)] = old;
    }
  }
  Score& slot = slots_[place_of(feature)];
  if (slot.feature == 0) {
    slot = {feature, value};
    ++size_;
  }
  return slot;
}

std::vector<Score> Scores::all() const {
  std::vector<Score> used = slots_;
  std::erase_if(used, [](const Score& slot) { return slot.feature == 0; });
  return used;
}

std::uint64_t feature_of(std::size_t tracer, const Site& site, Feature kind, std::uint64_t detail) {
  return mix(site.id, tracer << 16 | detail << 2 | static_cast<unsigned>(kind)) | 1;
}

Improvements improvements(std::size_t tracer, std::span<const Site> sites, std::uint64_t cost,
                          const Scores& one, const Scores& other, RecentHashes& offered) {
  Improvements better;
  const auto dearness = static_cast<std::uint32_t>(std::bit_width(cost));
  for (const Site& site : sites) {
    if (!offered.is_new(mix(site.id, tracer << 24 | state_of(site)), dearness)) continue;
    const auto offer = [&](Feature kind, std::uint64_t detail, std::uint64_t far) {
      const Score score{feature_of(tracer, site, kind, detail),
                        static_cast<std::uint32_t>(far * kCostSteps + dearness)};
      std::uint32_t best = UINT32_MAX;
      for (const Scores* table : {&one, &other}) {
        if (const Score* known = table->find(score.feature)) best = std::min(best, known->value);
        if (best <= score.value) return;
      }
      better.scores.push_back(score);
      const std::uint64_t landed = feature_of(tracer, site, Feature::Equal, 1);
      better.is_open |= kind == Feature::Side && site.equal == 0 && one.find(landed) == nullptr &&
                        other.find(landed) == nullptr;
      better.gain = std::max(better.gain, far < best / kCostSteps ? Gain::Further : Gain::Cheaper);
    };
    if (!site.is_comparison()) offer(Feature::Hits, std::bit_width(site.hits), 0);
    if (site.equal > 0) offer(Feature::Equal, std::min<std::uint64_t>(site.equal, 3), 0);
    if (site.distance != 0)
      offer(Feature::Side, site.distance > 0 ? 1 : 0, remoteness(site.distance));
  }
  return better;
}

}  // namespace crosscheck
