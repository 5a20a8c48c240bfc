// Lists that defeat a library's hash table, or a well-known choice of pivots.
#include <numeric>

#include "harness/description/generate/shapes.hpp"

namespace crosscheck {
namespace {

// The sizes that libstdc++ gives a hash table as it grows. An integer is its own hash there.
constexpr std::array<std::int64_t, 17> kBucketCounts{13,    29,     59,     127,    257,    541,
                                                     1109,  2357,   5087,   10273,  20753,  42043,
                                                     85229, 172933, 351061, 712697, 1447153};

// The largest size that a table reaches well before the list ends. keys(size) says how many
// colliding keys there are for it.
Wide bucket_count(const Spot& at, const auto& keys) {
  std::size_t chosen = 0;
  while (chosen + 1 < kBucketCounts.size() &&
         kBucketCounts[chosen] < std::min<Wide>(at.count * 3 / 5, keys(kBucketCounts[chosen + 1])))
    ++chosen;
  return kBucketCounts[chosen];
}

// CPython looks for the key 1 in slot 1, then in the next `linear` slots, and then likewise from
// slot 5 * slot + 1. Half of the table is filled along that path, and the rest of the list is 1s.
Wide probes(const Spot& at, std::int64_t growth, std::int64_t linear) {
  if (at.table.empty()) {
    std::int64_t size = 8;
    while (size * growth <= at.count && size * growth < at.range.hi) size *= growth;
    std::vector<bool> taken(size);
    at.table.push_back(size + 1);
    taken[0] = taken[1] = true;
    for (std::int64_t slot = 1; std::ssize(at.table) < size / 2; slot = (5 * slot + 1) % size) {
      for (std::int64_t next = slot; next <= slot + (slot + linear < size ? linear : 0); ++next) {
        if (!taken[next] || next == 0) at.table.push_back(next == 0 ? size : next);
        taken[next] = true;
      }
    }
  }
  return at.index < std::ssize(at.table) ? at.table[static_cast<std::size_t>(at.index)] : 1;
}

Wide ranked(const Spot& at, Wide rank) {
  return at.range.lo + rank * std::min(at.range.width(), at.count) / at.count;
}

}  // namespace

// As many keys as the table holds before it grows again, all in one bucket, over and over. The
// parameter is the table's size, if that is not libstdc++'s.
Wide one_bucket(const Spot& at) {
  const Wide buckets = at.parameter > 0
                           ? at.parameter
                           : bucket_count(at, [&](Wide count) { return at.range.hi / count; });
  return buckets * (1 + at.index % std::clamp<Wide>(at.range.hi / buckets, 1, buckets));
}

// The list's running sums share a bucket.
Wide bucket_steps(const Spot& at) {
  return bucket_count(at, [&](Wide count) { return count <= at.range.hi ? kInfinity : 0; });
}

// For a key of previous * parameter + this value.
Wide one_packed_bucket(const Spot& at) {
  if (!at.previous) return at.range.lo + at.index % at.range.width();
  const Wide buckets =
      bucket_count(at, [&](Wide count) { return count < at.range.width() ? kInfinity : 0; });
  const Wide factor = at.parameter > 0 ? at.parameter : at.range.hi + 1;
  const Wide first =
      at.range.lo + floor_modulo<Wide>(-*at.previous * (factor % buckets) - at.range.lo, buckets);
  return first + buckets * at.dice.below(static_cast<std::uint64_t>(
                               std::max<Wide>(1, (at.range.hi - first) / buckets + 1)));
}

Wide dict_probes(const Spot& at) { return probes(at, 2, 0); }
Wide set_probes(const Spot& at) { return probes(at, 4, 9); }

// The greatest value that is left always lies in the middle.
Wide middle_pivots(const Spot& at) {
  if (at.table.empty()) {
    at.table.resize(static_cast<std::size_t>(at.count));
    std::ranges::iota(at.table, 0);
    for (std::size_t i = 2; i < at.table.size(); ++i) std::swap(at.table[i], at.table[i / 2]);
  }
  return ranked(at, at.table[static_cast<std::size_t>(at.index)]);
}

// Musser's sequence, against the median of the first, middle and last values.
Wide median_pivots(const Spot& at) {
  const Wide half = at.count / 4 * 2;
  const Wide i = at.index + 1;
  return ranked(at, (i > 2 * half ? i
                     : i > half   ? 2 * (i - half)
                     : i % 2 == 1 ? i
                                  : half + i - 1) -
                        1);
}

}  // namespace crosscheck
