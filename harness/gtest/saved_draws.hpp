// A property's saved cases: a folder for each test, with a JSON file for each case.
#pragma once

#include "harness/gtest/draws.hpp"
#include "harness/support/files.hpp"

namespace crosscheck {

// The files, in order.
std::vector<fs::path> saved_draws_in(const fs::path& folder);

// Both throw a UserError that names the file.
DrawnCase load_draws(const fs::path& file);
fs::path save_draws(const fs::path& folder, const DrawnCase& drawn, Verdict verdict);

}  // namespace crosscheck
