// What became of each saved case in this run, so that none goes unused in silence.
//
// A property cannot know which others its test has. So a case that it cannot use, and that may be
// another's, waits here until the test ends. Only GoogleTest lets a test be failed then; under any
// other framework it waits until the program ends.
#pragma once

#include "harness/core/support/files.hpp"
#include "harness/library/saved/folder_names.hpp"

namespace crosscheck::library {

struct Account {
  bool is_claimed = false;           // By the property that saved it, as far as can be told.
  bool has_run = false;              // On any property that it fits.
  std::string doubt = {};            // Fails the test unless the case has run.
  std::string failure = {};          // Fails the test unless the case is vouched for.
  bool is_vouched_for = false;       // Its own property has run it, as values of its generators.
  bool may_be_filtered_out = false;  // Its own property may be in a test that was not asked for.
};

Account& account_of(const fs::path& file);

// A property is about to run, and will save its cases in that folder.
void note_property(const FolderNames& names, const fs::path& folder);

// Unless this is called, a program that has CROSSCHECK_CASE fails as it ends.
void note_given_case_run();

// The folder of this name holds a typed problem's cases.
void claim_problem_folder(const std::string& name);

// Both in order. The second throws a UserError if the folder cannot be listed.
std::vector<fs::path> folders_in(const fs::path& corpus);
std::vector<fs::path> cases_in(const fs::path& folder);

}  // namespace crosscheck::library
