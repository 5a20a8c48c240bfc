// Explains a timeout by running the solver on smaller inputs of the same shape.
#pragma once

#include "harness/check/findings/failure.hpp"
#include "harness/check/judge/tester.hpp"
#include "harness/check/shrink/shrinker.hpp"

namespace crosscheck {

// Nothing if the time does not rise towards the limit, as with an endless loop or one bad value.
// Then the input is better shrunk.
std::optional<Slowness> measure_slowness(const Spec& scope, Tester& tester, const Solver& solver,
                                         const Input& failing, const Resize& resize, double end);

// For an input that has been shrunk. It `hangs` if no input was found that is slow but ends.
Slowness stuck_on(const Solver& solver, const Case& input, bool hangs);

}  // namespace crosscheck
