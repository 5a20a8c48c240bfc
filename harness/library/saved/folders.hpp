// Which of the corpus's saved cases are a property's own, and which it should try as well.
#pragma once

#include "crosscheck/detail/property.hpp"
#include "harness/library/saved/saved_draws.hpp"

namespace crosscheck::library {

enum class Standing : std::uint8_t {
  Own,
  // It lies where this property's would, but after an edit another may have been there before.
  InItsPlace,
  // It is for another parameter, section or property of the test. It is run if it fits.
  Related,
  // Format 1 had a folder for each variant, and this may be for another property of the test.
  OfFormerVariant,
};

struct SavedFile {
  fs::path path;
  Standing standing = Standing::Own;
  bool is_recognised = true;  // The file says that this property saved it.
  bool is_covered = true;     // It is for this parameter and section.
  Origin origin = {};
};

struct PropertyFolder {
  fs::path path;  // Where its failures are saved.
  Origin origin;
  std::vector<SavedFile> files;  // Its own come first.
};

// Call it once for each run of a property. Throws a UserError if a folder cannot be listed.
PropertyFolder claim_folder(const detail::DrawnProperty& property);

}  // namespace crosscheck::library
