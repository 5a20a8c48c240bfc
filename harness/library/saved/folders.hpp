// Which folders of the corpus hold a property's saved cases.
#pragma once

#include "crosscheck/detail/property.hpp"
#include "harness/core/support/files.hpp"

namespace crosscheck::library {

struct SavedFile {
  fs::path path;
  bool may_be_anothers =
      false;  // It may be for another property of the same test, of another type.
};

struct PropertyFolder {
  fs::path path;     // Where its failures are saved.
  std::string test;  // The test that is running, if the folder is not named after it.
  std::vector<std::pair<fs::path, bool>> older;  // Format 1 had a folder for each variant.

  // In order. Throws a UserError if a folder cannot be listed.
  std::vector<SavedFile> files() const;
};

// Call it once for each run of a property. The second in one test gets the folder NAME#2, and so
// on.
PropertyFolder claim_folder(const detail::DrawnProperty& property);

// The folder of this name holds a typed problem's cases.
void claim_problem_folder(const std::string& name);

}  // namespace crosscheck::library
