#pragma once

#include "harness/check/findings/results.hpp"
#include "harness/check/setup/setup.hpp"

namespace crosscheck {

// `seen` is what the solver showed on the case, if there is a solver.
ExplainedCase explain_case(Setup& setup, const Case& input, const std::string& id,
                           const Solver* solver, const Observation& seen);

}  // namespace crosscheck
