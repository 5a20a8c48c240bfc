#include "harness/library/search/case_survey.hpp"

#include <functional>

#include "harness/core/choices/byte_lists.hpp"

namespace crosscheck::library {
namespace {

// A short run must still cover what stock RapidCheck would, so guidance starts with a small share.
constexpr std::uint64_t kEarlyCases = 200;
constexpr std::uint64_t kRunsBetweenSamples = 128;
constexpr std::size_t kBytesForOneNumber = 4;

}  // namespace

Phase CaseSurvey::phase(std::uint64_t started) const {
  if (started < kEarlyCases) return Phase::Early;
  if (2 * bytes_ <= values_) return Phase::Values;
  return most_sites_ > 2 * most_fresh_sites_ ? Phase::Format : Phase::Bytes;
}

void CaseSurvey::add_sample(const Choices& choices, std::uint64_t runs) {
  next_sample_ = runs + std::min(runs / 4, kRunsBetweenSamples);
  std::size_t longest = 0;
  std::size_t bytes = 0;
  auto numbers = std::ranges::count_if(choices, &Choice::has_known_range);
  for (const ByteList& list : byte_lists(choices)) {
    longest = std::max(longest, list.bytes.size());
    bytes += list.bytes.size();
    numbers -= std::count_if(&choices[list.first], choices.data() + list.end,
                             std::mem_fn(&Choice::has_known_range));
  }
  bytes_ += longest;
  values_ += bytes + kBytesForOneNumber * numbers;
}

}  // namespace crosscheck::library
