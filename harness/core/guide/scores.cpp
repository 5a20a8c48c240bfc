#include "harness/core/guide/scores.hpp"

#include <bit>
#include <utility>

#include "harness/core/support/bits.hpp"
#include "harness/core/support/hash.hpp"

namespace crosscheck {
namespace {

constexpr std::uint64_t kCostSteps = 64;
constexpr std::uint64_t kClose = 16;
constexpr std::uint32_t kMostEquals = 3;  // That are told apart.

// Up close, each step nearer counts, as a counter can rise only by one. Far off, each halving does.
std::uint64_t remoteness(std::int64_t distance) {
  const std::uint64_t far = distance < 0 ? 0 - static_cast<std::uint64_t>(distance) : distance;
  return std::min(far, kClose - 1) + top_bit(far / (kClose / 2));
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

// An edge has a place in its record for each order of hits. A comparison has one for each count of
// equals, and for each sign of its distance.
inline bool OfferedScores::is_lowered(std::size_t tracer, const Site& site,
                                      std::uint32_t dearness) {
  Record& record = records_[site.number % kRecords];
  if (record.id != site.id || record.tracer != tracer + 1) [[unlikely]] {
    record.id = site.id;
    record.tracer = tracer + 1;
    record.least.fill(UINT16_MAX);
  }
  const auto lowers = [&](std::size_t at, std::uint64_t score) {
    if (record.least[at] <= score) [[likely]]
      return false;
    record.least[at] = score;
    return true;
  };
  if (!site.is_comparison()) {
    const std::size_t order = top_bit(site.hits);
    return order >= record.least.size() || lowers(order, dearness);
  }
  const bool by_equals = lowers(std::min(site.equal, kMostEquals), dearness);
  const bool by_side = lowers(kMostEquals + 2 + (site.distance > 0) - (site.distance < 0),
                              remoteness(site.distance) * kCostSteps + dearness);
  return by_equals || by_side;
}

Improvements OfferedScores::improvements(std::size_t tracer, std::span<const Site> sites,
                                         std::uint64_t cost, const Scores& one,
                                         const Scores& other) {
  Improvements better;
  const auto dearness = static_cast<std::uint32_t>(std::bit_width(cost));
  for (const Site& site : sites) {
    if (!is_lowered(tracer, site, dearness)) continue;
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
    if (site.equal > 0) offer(Feature::Equal, std::min(site.equal, kMostEquals), 0);
    if (site.distance != 0)
      offer(Feature::Side, site.distance > 0 ? 1 : 0, remoteness(site.distance));
  }
  return better;
}

}  // namespace crosscheck
