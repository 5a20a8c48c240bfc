#pragma once

#include "crosscheck/dice.hpp"

namespace crosscheck {

// How often it has led further to repair what one site compares.
class RepairRecord {
 public:
  // It says so about as often as a repair has been useful.
  bool is_to_repair(Dice& dice) const { return dice.below(repairs_ + 4) < 2 * useful_ + 4U; }

  void add(bool was_useful) {
    useful_ += was_useful ? 1 : 0;
    if (++repairs_ < UINT8_MAX) return;
    repairs_ /= 2;
    useful_ /= 2;
  }

 private:
  std::uint8_t repairs_ = 0;
  std::uint8_t useful_ = 0;
};

}  // namespace crosscheck
