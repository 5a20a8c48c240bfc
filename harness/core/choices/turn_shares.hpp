// The kinds of turn in a search of texts, and the share of its effort that some of them are owed.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace crosscheck {

// Only mutations and literals are of use without a trace.
enum class TextTurn : std::uint8_t {
  Trim,
  Mutations,
  Substitutions,
  Literals,
  Spelling,
  Keywords,
  Climb,
  Joins,
  Numbers,
  Slopes,
  Rewriting,
  Stretch
};

class TurnShares {
 public:
  // As SiteRecords counts them.
  struct Effort {
    std::uint64_t runs;
    std::uint64_t work;
  };

  // One that is behind its share of all the effort so far.
  std::optional<TextTurn> due(Effort all, std::uint64_t percent_for_joins) const;
  // A turn has taken that much.
  void charge(TextTurn turn, Effort taken, std::uint64_t percent_for_rewriting);

 private:
  std::array<std::uint64_t, static_cast<std::size_t>(TextTurn::Stretch) + 1> spent_{};  // By turn.
  // In hundredths of work. It is earned turn by turn, as a share that rises late must not claim the
  // past.
  std::uint64_t for_rewriting_ = 0;
};

}  // namespace crosscheck
