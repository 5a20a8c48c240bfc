// The directions in which an input's values, lengths and counts are steered.
#pragma once

#include "harness/core/guide/steering.hpp"
#include "harness/description/generate/cells.hpp"

namespace crosscheck {

// Cells that move together, each by the same offset or by its opposite.
struct Direction {
  std::vector<Cell> with;
  std::vector<Cell> against = {};
  bool repeats = false;  // The rows that a count gains repeat the earlier ones.
};

// It traces only valid inputs.
class InputSteering : public Steering<Input, Direction> {
 public:
  InputSteering(Builder& builder, Dice& dice, TraceFunction trace, int runs)
      : Steering(dice, std::move(trace), runs),
        builder_(builder),
        filler_(rc::Random(dice.next())) {}

  bool keeps_sizes = false;

  std::optional<Direction> draw_direction(const Input& input) override;

 private:
  std::optional<std::pair<Direction, Wide>> substitution(const Input& input,
                                                         const Site& site) override;
  std::optional<Direction> next_direction(const Input& input, const Direction& last) override;
  std::optional<std::pair<Direction, Wide>> other_value(const Input& input,
                                                        const Direction& direction) override;
  bool exists(const Input& input, const Direction& direction) const override;
  bool is_length(const Input& input, const Direction& direction) const override;
  Interval offsets(const Input& input, const Direction& direction) const override;
  std::optional<Input> turned(const Input& base, const Direction& direction, Wide offset) override;

  Builder& builder_;
  Dice filler_;  // Every probe draws new rows from a copy of this, so that they stay the same.
};

}  // namespace crosscheck
