#include "harness/core/choices/slopes.hpp"

namespace crosscheck {
namespace {

constexpr int kNumeralsSloped = 6;  // In one turn.
constexpr std::size_t kMostMoves = 16;
constexpr int kBitsOfAttempts = 12;
constexpr std::uint64_t kSureAttempts = 8;  // At one site. Later ones get ever rarer.

}  // namespace

// As far as the two runs went the same way.
std::vector<Wide> SlopeSolver::moves_from(const ComparisonLog& before, const ComparisonLog& after,
                                          Wide step) {
  std::vector<Wide> moves;
  for (std::size_t at = 0; at < std::min(before.count, after.count); ++at) {
    const Comparison& old = before.entries[at];
    const Comparison& moved = after.entries[at];
    if (old.site != moved.site) break;
    const Wide gap = Wide{old.right} - old.left;
    const Wide slope = (gap - (Wide{moved.right} - moved.left)) * step;
    if (!old.has_numbers() || old.is_switch() || slope == 0) continue;
    std::uint16_t& attempts = attempts_[hashed_site(old.site, kBitsOfAttempts)];
    if (dice_.below(attempts + 1) >= kSureAttempts) continue;
    attempts += attempts < UINT16_MAX ? 1 : 0;
    moves.insert(moves.end(), {gap / slope, gap / slope + (dice_.chance(50) ? 1 : -1)});
    // The other end of a range, and somewhere inside it.
    if (old.kind == Comparison::Kind::Constant && old.right > 1)
      moves.insert(moves.end(), {-Wide{old.left} / slope, (gap - dice_.below(old.right)) / slope});
  }
  return moves;
}

void SlopeSolver::take_turn(const std::string& bytes, const ComparisonLog& log,
                            const TextRuns& runs) {
  attempts_.resize(1 << kBitsOfAttempts);
  for (int left = kNumeralsSloped; left > 0; --left) {
    const Numeral numeral = pick_numeral(bytes, dice_);
    const Wide value = numeral.value_in(bytes);
    const auto run_with = [&](Wide other, const RunBytes& run) {
      std::string edited = numeral.rewritten(bytes, other).applied_to(bytes);
      return !run(edited).empty();
    };
    // No digit carries, and none turns into a letter.
    if (value > UINT64_MAX || !run_with(value ^ 1, runs.logged)) continue;
    std::vector<Wide> moves = moves_from(log, runs.log, (value ^ 1) - value);
    // A decimal number may grow longer.
    const Wide most = numeral.form == Numeral::Form::Decimal ? UINT64_MAX : numeral.most();
    for (Wide& move : moves) move = floor_modulo(value + move, most + 1);
    std::ranges::sort(moves);
    moves.erase(std::unique(moves.begin(), moves.end()), moves.end());
    dice_.shuffle(moves);
    moves.resize(std::min(moves.size(), kMostMoves));
    for (const Wide other : moves) {
      if (other >> 1 != value >> 1) run_with(other, runs.plain);
    }
  }
}

}  // namespace crosscheck
