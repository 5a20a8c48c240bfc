// Draws the grid.
#pragma once

#include "crosscheck/explanation.hpp"
#include "solvers/fireball/fireball.hpp"

namespace fireball {

using Balls = std::vector<Fireball>;

// "5→2" is mass 5, heading right at speed 2. Fireballs alike but for direction share the numbers.
std::string show(Balls balls);

// The rows and columns to draw. A large grid is cropped to those of the first cells in `focus`.
struct Window {
  Window(int size, const Balls& focus);

  crosscheck::Board draw(const Balls& balls) const;

  std::vector<int> rows;
  std::vector<int> cols;
};

}  // namespace fireball
