// CROSSCHECK_CASE: the id of a saved case, or a whole case, as a reproduce line carries it.
#pragma once

#include "harness/library/saved/saved_draws.hpp"

namespace crosscheck::library {

struct GivenCase {
  std::string id;
  std::string folder = {};  // Empty if only the id was given.

  bool is(const fs::path& file) const {
    return file.stem() == id && (folder.empty() || file.parent_path().filename() == folder);
  }
};

// Nothing if the variable is not set. A whole case is first saved in the corpus. Throws a UserError
// if it is malformed, or cannot be saved.
std::optional<GivenCase> given_case();

// The case on one line, or nothing if it is too large for a command.
std::optional<std::string> text_to_give(const CaseFile& file);

}  // namespace crosscheck::library
