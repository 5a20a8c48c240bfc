#include "harness/core/choices/smaller_search.hpp"

#include "harness/core/choices/text_edits.hpp"

namespace crosscheck {
namespace {

constexpr FrontierLimits kSmallerFrontier{
    .cases = 2000, .volume = 5000, .features_in_unit = SIZE_MAX};
constexpr std::size_t kMostFailing = 16;
constexpr unsigned kFailingParentPercent = 60;
constexpr int kPicksForAShortParent = 10;

}  // namespace

SmallerSearch::SmallerSearch(BestChoices& best, Dice& dice)
    : best_(best),
      dice_(dice),
      frontier_(kSmallerFrontier),
      texts_(
          dice,
          [this](const Choices& choices, ComparisonLog* log) { return run_case(choices, log); },
          best.trial.latest) {}

std::span<const Site> SmallerSearch::run_case(const Choices& choices, ComparisonLog* log) {
  if (log != nullptr) log->count = 0;
  if (failing_.empty() || !best_.goes_on()) return {};
  std::optional<Choices> made = best_.fails_unrepaired(choices);
  const TraceFile& trace = *best_.trial.trace;
  const std::span sites(trace.sites.data(), trace.site_count);
  if (log != nullptr) log->assign(*best_.trial.log);
  frontier_.consider(0, sites, trace.steps, choices.size(), [&] { return choices; });
  if (!made) return sites;
  const auto order = count_values(*made) <=> count_values(best_.choices());
  if (std::is_lt(order)) {
    best_.takes_failed(std::move(*made));
    failing_.clear();
    return {};
  }
  if (std::is_eq(order)) keep_among(failing_, kMostFailing, std::move(*made), dice_);
  return sites;
}

// The frontier may have cases from when the best was longer.
const Choices* SmallerSearch::pick_parent() {
  for (int left = dice_.chance(kFailingParentPercent) ? 0 : kPicksForAShortParent; left > 0;
       --left) {
    const Choices* kept = frontier_.pick(dice_);
    if (kept != nullptr && kept->size() <= best_.choices().size()) return kept;
  }
  return &dice_.pick(failing_);
}

void SmallerSearch::run() {
  using enum TextSearch::Turn;
  std::size_t longest = 0;
  for (const ByteList& list : byte_lists(best_.choices()))
    longest = std::max(longest, list.bytes.size());
  failing_ = {best_.choices()};
  while (!failing_.empty() && best_.goes_on()) {
    texts_.offer(*pick_parent());
    const auto turn = dice_.chance(3)    ? Trim
                      : dice_.chance(10) ? Climb
                      : dice_.chance(30) ? Substitutions
                                         : Mutations;
    texts_.take_turn(*pick_parent(), turn, static_cast<int>(longest));
  }
}

}  // namespace crosscheck
