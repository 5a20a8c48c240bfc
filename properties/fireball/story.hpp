// Who meets whom, where and when. It guides the search and tells the tale, and decides no verdict.
#pragma once

#include <functional>
#include <span>

#include "solvers/fireball/fireball.hpp"

namespace fireball {

constexpr int kNobody = -1;

struct Actor {
  Fireball ball;
  int original;  // Its place in the input, or kNobody.
  int parent;    // The number of the merge that made it, or kNobody.
};

struct Merge {
  std::int64_t turn;
  std::vector<Actor> members;
  Mass mass;      // The members' total.
  Mass speed;     // Likewise.
  Fireball part;  // The first of the four. Its mass is 0 if they vanish.
};

// The fireball after some turns, or before them if `turns` is negative.
Fireball moved(Fireball ball, int size, std::int64_t turns);

// The input in a mirror: along the main diagonal, or else left to right. Taken in turn, these two
// pass through all eight symmetries of the square.
Input reflected(Input input, bool diagonal);

// Calls on_merge for each merge, which are numbered from 0, and on_turn after each turn. Stops when
// on_turn returns false, after K turns, or when no merge can follow. Returns the fireballs then.
std::vector<Actor> follow(
    const Input& input, const std::function<void(const Merge&)>& on_merge,
    const std::function<bool(std::int64_t, std::span<const Actor>)>& on_turn = {});

// The first merges: those of the turns that it takes to have `enough`.
std::vector<Merge> merges_of(const Input& input, std::size_t enough);

}  // namespace fireball
