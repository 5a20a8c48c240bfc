#include "harness/core/choices/comparison_picker.hpp"

#include <algorithm>

#include "harness/core/support/hash.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kPickRecords = 1 << 13;
constexpr std::size_t kMostDistinct = 256;
constexpr std::uint32_t kLateComparisons = 16;

Comparison case_of(const Comparison& whole, std::int64_t value) {
  return {mix(whole.site, value),     whole.left,  value,
          Comparison::Kind::Constant, whole.width, whole.left == value};
}

}  // namespace

ComparisonPicker::Record& ComparisonPicker::record_of(std::uint64_t site) {
  return records_[mix(site, 0) % kPickRecords];
}

// It takes one for each site, or for each pair of texts.
void ComparisonPicker::find_distinct(const ComparisonLog& log) {
  std::array<const Comparison*, kMostDistinct> slots{};
  const std::uint64_t salt = dice_.next();
  const Comparison* stop =
      log.entries.data() + (dice_.chance(50) ? log.count : 1 + dice_.below(log.count));
  for (const Comparison& one : log.all()) {
    if (one.is_equal)
      record_of(one.is_switch() ? case_of(one, one.left).site : one.site).was_equal = true;
    const std::uint64_t key = one.has_numbers()
                                  ? one.site
                                  : hash_text(log.text(one.left), hash_text(log.text(one.right)));
    const Comparison*& slot = slots[mix(key, salt) % kMostDistinct];
    if (slot == nullptr || (&one < stop && (!one.is_equal || one.is_switch()))) slot = &one;
  }
  for (const Comparison* one : slots) {
    if (one == nullptr) continue;
    if (!one->is_switch()) distinct_.push_back(*one);
    for (const std::int64_t value : one->cases()) distinct_.push_back(case_of(*one, value));
  }
}

void ComparisonPicker::weigh() {
  weights_.clear();
  for (std::uint64_t total = 0; const Comparison& one : distinct_) {
    const Record& record = record_of(one.site);
    total += (one.is_equal ? 1 << 17 : record.was_equal ? 1 << 19 : 1 << 21) / (8 + record.picks);
    weights_.push_back(total);
  }
}

Comparison ComparisonPicker::pick(const ComparisonLog& log) {
  records_.resize(kPickRecords);
  if (distinct_.empty()) {
    find_distinct(log);
    weigh();
  }
  Comparison chosen =
      dice_.chance(25)
          ? log.entries[log.count - 1 - dice_.skewed(std::min(log.count, kLateComparisons) - 1)]
          : distinct_[std::ranges::upper_bound(weights_, dice_.below(weights_.back())) -
                      weights_.begin()];
  if (const std::span cases = chosen.cases(); !cases.empty())
    chosen = case_of(chosen, dice_.pick(cases));
  std::uint16_t& picks = record_of(chosen.site).picks;
  picks += picks < UINT16_MAX ? 1 : 0;
  return chosen;
}

}  // namespace crosscheck
