// The test framework that is running, if any, and the settings in the environment.
#pragma once

#include "crosscheck/detail/framework.hpp"
#include "harness/core/os/own_process.hpp"

namespace crosscheck::library {

// Null if no test is running.
detail::Framework* running_framework();

// The one whose assertions a property may use. GoogleTest's work even outside a test.
detail::Framework* watched_framework();

// A test may change the working folder, so a path in a setting is from where the program started.
fs::path from_start(const fs::path& path);
// For a report: from there too, if it lies below.
std::string path_text(const fs::path& path);

// The folder that CROSSCHECK_CORPUS names, or else "corpus".
std::string corpus_folder();

// Throws a UserError if the variable is set, and is not a number above 0.
double number_setting(const char* name, double fallback);
bool is_switched_on(const char* name);

// For one case. `seconds` is the property's own limit.
Limits case_limits(std::optional<double> seconds);

inline bool asked_in_process() { return is_switched_on("CROSSCHECK_IN_PROCESS"); }

// CROSSCHECK_JOBS.
int asked_jobs(int otherwise);

// CROSSCHECK_SHRINK_TIME, which may be 0.
double asked_shrink_seconds(double otherwise);

bool is_in_rc_params(std::string_view key);

// The first time that this is asked for a name, it is `seed`. A test that is repeated gets others.
std::uint64_t seed_for_run(const std::string& name, std::uint64_t seed);

}  // namespace crosscheck::library
