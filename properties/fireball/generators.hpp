// RapidCheck generators that know the domain. Each reshapes a valid input, so they also serve as
// mutations.
#pragma once

#include <rapidcheck.h>

#include "crosscheck/values.hpp"
#include "solvers/fireball/fireball.hpp"

namespace fireball {

enum class Family {
  Random,
  Convoy,  // One speed and one direction, so nothing merges.
  Burst,   // Rows alternate down and right, so the population climbs to its limit of 4N².
};

// A fireball on every cell, with masses and speeds from 1 to `most`.
rc::Gen<Input> full_grid(Family family, int size, std::int64_t turns, std::int64_t most);

// Sets the start so that the fireball lands on the target's cell on that turn. If the start is
// taken, it tries other speeds. Returns whether it found a free cell, and takes it.
bool aim(Fireball& ball, const Fireball& target, std::int64_t turn, int size,
         const crosscheck::Bounds& bounds, std::vector<bool>& taken);

}  // namespace fireball
