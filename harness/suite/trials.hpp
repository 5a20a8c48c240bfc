// What the suites' tests do. Each returns what went wrong, or "" if nothing did.
#pragma once

#include "harness/cli/inquiry.hpp"

namespace crosscheck {

// RapidCheck drives it, so RC_PARAMS applies. A failure is shrunk and saved as in `check`.
std::string property_trial(const Task& task, Options options, const std::string& solver);

std::string replay_trial(const Task& task, const Options& options, const std::string& solver,
                         const SavedCase& saved);

// The search alone must catch the solver.
std::string faulty_trial(const Task& task, Options options, const std::string& solver);

// The generator behind the properties must give inputs of every class.
std::string classes_trial(const Task& task);

bool in_domain(const Task& task, const Profile& profile, const SavedCase& saved,
               const std::string& solver);

}  // namespace crosscheck
