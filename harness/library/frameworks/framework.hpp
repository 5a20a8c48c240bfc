// The test framework that is running, if any, and the settings in the environment.
#pragma once

#include "crosscheck/detail/framework.hpp"
#include "harness/core/os/supervise.hpp"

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

// For one case. Throws a UserError if a variable is not a number.
Limits case_limits();

// Whether CROSSCHECK_IN_PROCESS asks for no forks.
bool asked_in_process();

// CROSSCHECK_TIME, CROSSCHECK_JOBS and CROSSCHECK_CACHE.
struct Campaign {
  std::optional<double> seconds = {};
  int jobs = 1;
  fs::path cache = {};
};
Campaign asked_campaign();

bool is_in_rc_params(std::string_view key);

// The first time that this is asked for a name, it is `seed`. A test that is repeated gets others.
std::uint64_t seed_for_run(const std::string& name, std::uint64_t seed);

// Runs the current test again, with this seed.
std::string command_for_test(std::uint64_t seed);

}  // namespace crosscheck::library
