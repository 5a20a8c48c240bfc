// A property's saved case, as a JSON file. docs/corpus.md has the format.
#pragma once

#include "harness/core/support/files.hpp"
#include "harness/core/support/verdict.hpp"
#include "harness/library/run/draws.hpp"

namespace crosscheck::library {

// What saved a case. Any of it may be empty.
struct Origin {
  std::string test = {};       // If the folder is not named after it.
  std::string property = {};   // A hash of its source, where a test may have several.
  std::string variant = {};    // The one that failed.
  std::string compiler = {};   // That built the property.
  std::string kind = {};       // Of the failure.
  std::string parameter = {};  // A hash of its bytes, if the folder has only its number.
};

// A case and its file, which need not exist yet.
struct CaseFile {
  fs::path path;
  Json json;

  std::string text() const;
  // Throws a UserError that names the file.
  DrawnCase drawn() const;
  // Empty if it is damaged.
  Origin origin() const;
};

// Throws a UserError that names the file.
CaseFile read_case(const fs::path& file);

// A value has one name, whatever choices made it.
CaseFile case_file_for(const fs::path& folder, const DrawnCase& drawn, const Origin& origin);

// For a file that may be damaged, which gives nothing and false.
Origin origin_of(const fs::path& file);
bool is_of_format_1(const fs::path& file);

}  // namespace crosscheck::library
