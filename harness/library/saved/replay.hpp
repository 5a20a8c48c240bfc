// Runs a saved case against a property that may have changed since.
//
// A draw takes the saved value with its name, or if it has none, the one from the same generator.
// So draws may be added and moved. Say that "count" = 777 was saved, and a draw "timeout" now comes
// before it: "timeout" gets a new value, and "count" gets 777.
//
// Saved values that nothing took go to the other draws of their type, in order, as after a draw is
// renamed or its generator changes. If there are more such draws than values, it cannot be told
// which is meant, and the case is stale.
//
// Where a case that passes could be read in other ways too, each of those is tried.
#pragma once

#include "harness/library/run/attempt.hpp"

namespace crosscheck::library {

struct Replayed {
  DrawnCase plan;   // With the matching that gave the outcome.
  Outcome outcome;  // CannotRun if the case is stale.
  std::string note = {};
};

// The choices that make the same values, if each of them can be found.
std::optional<Choices> recovered_choices(const Subject& subject, DrawnCase plan);

// `compiler` is the one that saved it, if that is known.
Replayed replay_saved(const Subject& subject, DrawnCase saved, const std::string& compiler);

}  // namespace crosscheck::library
