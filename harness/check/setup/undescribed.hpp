// Problems that options describe, in part or in whole.
#pragma once

#include "harness/check/setup/settings.hpp"
#include "harness/description/problem/problem.hpp"

namespace crosscheck {

// With the programs that the settings name in place of its own.
LoadedProblem with_overrides(LoadedProblem problem, const Settings& settings);

// Gives a problem that has its programs, but takes any text, the description that the examples
// suggest.
LoadedProblem inferred_from(std::vector<Example> examples, LoadedProblem problem,
                            const Settings& settings);

// Its description is inferred from a method's signature, or else from the generator's inputs and
// the samples. Throws a UserError if there is none of these.
LoadedProblem undescribed_problem(const Settings& settings, const Events& events);

}  // namespace crosscheck
