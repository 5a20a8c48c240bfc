// The test framework that is running, if any, and the settings in the environment.
#pragma once

#include "crosscheck/detail/framework.hpp"
#include "harness/os/supervise.hpp"

namespace crosscheck {

// Null if no test is running.
detail::Framework* running_framework();

// The one whose assertions a property may use. GoogleTest's work even outside a test.
detail::Framework* watched_framework();

// The folder that CROSSCHECK_CORPUS names, or else ./corpus.
std::string corpus_folder();

// For one case. Throws a UserError if a variable is not a number.
Limits case_limits();

// Whether CROSSCHECK_IN_PROCESS asks for no forks.
bool asked_in_process();

// Runs the current test again, with these words before the user's own in RC_PARAMS.
std::string command_for_test(const std::string& params);

}  // namespace crosscheck
