// A property's saved cases: a folder for each test, with a JSON file for each case.
#pragma once

#include "harness/core/support/files.hpp"
#include "harness/core/support/verdict.hpp"
#include "harness/library/run/draws.hpp"

namespace crosscheck::library {

// What saved a case. Any of it may be empty.
struct Origin {
  std::string test = {};      // If the folder is not named after it.
  std::string property = {};  // A hash of its source, where a test may have several.
  std::string variant = {};   // The one that failed.
  std::string compiler = {};  // That built the property.
};

// Throws a UserError that names the file.
DrawnCase load_draws(const fs::path& file);

struct SavedDraws {
  fs::path file;
  bool created = false;  // If not, the same case was there already.
};

// Throws a UserError if the file cannot be written.
SavedDraws save_draws(const fs::path& folder, const DrawnCase& drawn, Verdict verdict,
                      const Origin& origin);

// For a file that may be damaged, which gives nothing and false.
Origin origin_of(const fs::path& file);
bool is_of_format_1(const fs::path& file);

}  // namespace crosscheck::library
