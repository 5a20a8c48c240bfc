#pragma once

#include <string>

namespace crosscheck {

// "Suite.Name"
std::string current_test();

// The folder that CROSSCHECK_CORPUS names, or else ./corpus.
std::string corpus_folder();

// Whether CROSSCHECK_IN_PROCESS asks for no forks. If so, the engine is told.
bool heed_in_process();

// Runs the current test again, with these words before the user's own in RC_PARAMS.
std::string command_for_test(const std::string& params);

}  // namespace crosscheck
