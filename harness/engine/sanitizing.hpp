// Looks for undefined behaviour that the plain build of a solver hides.
#pragma once

#include "harness/engine/results.hpp"
#include "harness/engine/setup.hpp"

namespace crosscheck {

struct SanitizedResult {
  std::optional<Failure> failure = {};  // Of the plain build on the input that was reported, or the
                                        // report itself if no answer can be checked there.
  std::string warning = {};
};

// What a solver that is built with sanitizers reports, on an input whose answer nothing can check.
std::optional<Failure> sanitizer_failure(Setup& setup, const Solver& sanitized, const Case& input);

// On the inputs, on a unit of fresh ones, and on the recipes. `seconds` is 0 for no limit.
SanitizedResult run_sanitized(Setup& setup, const Solver& plain, const std::vector<Input>& inputs,
                              const std::vector<Recipe>& recipes, double seconds);

}  // namespace crosscheck
