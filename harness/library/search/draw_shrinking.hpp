// Shrinks a property's failing case by editing its choices, and then by its generators' own
// shrinks.
#pragma once

#include "harness/library/run/attempt.hpp"

namespace crosscheck::library {

struct DrawnFailure {
  DrawnCase drawn;
  Outcome outcome;
  std::uint64_t shrink_runs = 0;
  bool out_of_time = false;
};

// `failure` comes from a fresh run. It is replaced only by one with the same cause that does too.
void shrink_draws(const Subject& subject, double seconds, DrawnFailure& failure);

}  // namespace crosscheck::library
