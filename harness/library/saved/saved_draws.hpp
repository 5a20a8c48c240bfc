// A property's saved cases: a folder for each test, with a JSON file for each case.
#pragma once

#include "harness/core/support/files.hpp"
#include "harness/core/support/verdict.hpp"
#include "harness/library/run/draws.hpp"

namespace crosscheck::library {

// Throws a UserError that names the file.
DrawnCase load_draws(const fs::path& file);

struct SavedDraws {
  fs::path file;
  bool created = false;  // If not, the same case was there already.
};

// `test` is recorded unless it is empty. Throws a UserError if the file cannot be written.
SavedDraws save_draws(const fs::path& folder, const DrawnCase& drawn, Verdict verdict,
                      const std::string& test);

// For a file that may be damaged, which gives "" and false.
std::string test_that_saved(const fs::path& file);
bool is_of_format_1(const fs::path& file);

}  // namespace crosscheck::library
