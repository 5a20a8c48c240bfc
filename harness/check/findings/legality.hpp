// What vouches for a failing input, and how it differs from all that the user has brought.
#pragma once

#include "harness/check/findings/failure.hpp"
#include "harness/check/setup/setup.hpp"

namespace crosscheck {

// `from` is the saved case or the file that it is, if any.
Legality legality_of(const Setup& setup, const Failure& failure, const SavedCase* from);

// Such as "n is 1; yours have n >= 2".
std::vector<std::string> departures_of(const LoadedProblem& problem, const Failure& failure);

}  // namespace crosscheck
