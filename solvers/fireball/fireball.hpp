// Fireballs on a wrapping grid: the input and the answer. docs/problems.md has the statement.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace fireball {

// In the wide profile, masses add up to more than 64 bits.
using Mass = unsigned __int128;

struct Fireball {
  int row;  // From 1.
  int col;
  Mass mass;
  std::int64_t speed;
  int direction;  // 0 is up, and the rest follow clockwise.

  auto operator<=>(const Fireball&) const = default;
};

struct Input {
  int size;
  std::int64_t turns;
  std::vector<Fireball> fireballs;

  bool operator==(const Input&) const = default;
};

// The fireballs after each turn, in any order. A variant that takes one fills it unless it is null.
using History = std::vector<std::vector<Fireball>>;

}  // namespace fireball
