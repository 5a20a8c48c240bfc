#include "harness/core/choices/turn_shares.hpp"

#include <algorithm>

namespace crosscheck {
namespace {

// Of the work, for joins and rewriting together.
constexpr std::uint64_t kPercentBuilding = 45;
// A turn counts for so many, so that a format with no numbers does not spend that share on looking.
constexpr std::uint64_t kLeastRunsOfASweep = 12;

}  // namespace

std::optional<TextTurn> TurnShares::due(Effort all, std::uint64_t percent_for_joins) const {
  using enum TextTurn;
  struct Share {
    TextTurn turn;
    std::uint64_t hundredths;  // Of the effort that it may have had so far.
    std::uint64_t first_run;
  };
  const std::uint64_t for_joins =
      std::min(percent_for_joins * all.work, kPercentBuilding * all.work - for_rewriting_);
  // One turn of keywords may take 4,000 runs, and must not be most of a search.
  for (const Share& share :
       {Share{Spelling, 8 * all.runs, 0}, Share{Keywords, 2 * all.runs, 8000},
        Share{Joins, for_joins, 3000}, Share{Numbers, 4 * all.runs, 3000},
        Share{Slopes, 4 * all.runs, 3000}, Share{Rewriting, for_rewriting_, 3000}}) {
    if (all.runs >= share.first_run &&
        100 * spent_[static_cast<std::size_t>(share.turn)] < share.hundredths)
      return share.turn;
  }
  return std::nullopt;
}

// The cases of joins and of rewriting are long, so runs would not measure those.
void TurnShares::charge(TextTurn turn, Effort taken, std::uint64_t percent_for_rewriting) {
  using enum TextTurn;
  spent_[static_cast<std::size_t>(turn)] +=
      turn == Joins || turn == Rewriting
          ? taken.work
          : std::max(taken.runs, turn == Numbers ? kLeastRunsOfASweep : 0);
  for_rewriting_ += percent_for_rewriting * taken.work;
}

}  // namespace crosscheck
