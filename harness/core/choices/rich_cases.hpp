// A few cases for each order of length, which reach much code for that length.
#pragma once

#include <functional>

#include "crosscheck/dice.hpp"
#include "harness/core/choices/choices.hpp"

namespace crosscheck {

class RichCases {
 public:
  // Null if it has none, or now and then while it has few.
  const Choices* pick(Dice& dice) const;
  // `make` is called only if the case is to be kept.
  void offer(std::size_t length, std::size_t worth, Dice& dice,
             const std::function<std::optional<Choices>()>& make);

 private:
  struct Rich {
    Choices choices;
    std::size_t worth = 0;
  };

  std::vector<Rich> cases_;
};

}  // namespace crosscheck
