// The directions in which choices are steered.
#pragma once

#include "harness/core/choices/choices.hpp"
#include "harness/core/guide/steering.hpp"

namespace crosscheck {

// A trace reads every operand as signed. This is the value that the choice would need to show as
// it.
Wide as_value_of(const Choice& choice, Wide operand);
std::vector<Place> holders_of(const Choices& choices, Wide operand);

// Choices that move together, each by the same offset or by its opposite. A length moves alone, and
// the items that it gains repeat the earlier ones.
struct ChoiceDirection {
  std::vector<Place> with;
  std::vector<Place> against = {};
};

class ChoiceSteering : public Steering<Choices, ChoiceDirection> {
 public:
  ChoiceSteering(Dice& dice, TraceFunction trace, int runs, int most_size)
      : Steering(dice, std::move(trace), runs), most_size_(most_size) {}

  std::optional<ChoiceDirection> draw_direction(const Choices& choices) override;

 private:
  using Move = std::pair<ChoiceDirection, Wide>;

  std::optional<Move> substitution(const Choices& choices, const Site& site) override;
  std::optional<ChoiceDirection> next_direction(const Choices& choices,
                                                const ChoiceDirection& last) override;
  std::optional<Move> other_value(const Choices& choices,
                                  const ChoiceDirection& direction) override;
  bool exists(const Choices& choices, const ChoiceDirection& direction) const override;
  bool is_length(const Choices& choices, const ChoiceDirection& direction) const override;
  Interval offsets(const Choices& choices, const ChoiceDirection& direction) const override;
  std::optional<Choices> turned(const Choices& base, const ChoiceDirection& direction,
                                Wide offset) override;

  int most_size_;
};

}  // namespace crosscheck
