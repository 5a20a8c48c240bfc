// Times several solvers in turn, and tells a real difference from noise.
#pragma once

#include <functional>
#include <vector>

#include "harness/core/support/clock.hpp"

namespace crosscheck {

// One solver's seconds for each round. Empty if it was not timed.
using Rounds = std::vector<double>;

// `run(solver)` does the work once, and returns the seconds that it took. In each round every
// solver has a turn, and a random one goes first. There are 9 to 41 rounds, as `seconds`
// allows.
std::vector<Rounds> time_in_turns(std::size_t solvers,
                                  const std::function<double(std::size_t)>& run, double seconds,
                                  Clock clock = now);

double median(Rounds rounds);
// Half the distance between the quartiles, as a part of the median.
double spread(Rounds rounds);

struct Ratio {
  double value;
  bool tie;
};

// The median of the rounds' own ratios, so that a slow spell of the machine cancels out. It is a
// tie if it is within 5% of 1, or if a sign test cannot tell it from 1 at the 1% level.
Ratio ratio_of(const Rounds& solver, const Rounds& baseline);

}  // namespace crosscheck
