// A failing case of a property: saving it so that it fails again, shrinking it, and reporting it.
#pragma once

#include "harness/library/report/summary.hpp"
#include "harness/library/saved/folders.hpp"
#include "harness/library/search/draw_shrinking.hpp"

namespace crosscheck::library {

struct Counterexample {
  DrawnFailure failure;
  std::string when;  // Such as "after 9 cases".
  std::optional<CaseFile> file = {};
  std::string notes = {};
  std::string variant = {};  // That is to blame. For the oracle, it is any of them.
  bool is_saved = true;      // If it has a file: whether that could be written.
  bool has_created_file = false;
};

// Saves it, in place of the file that this run saved it in before. With a subject, the file is then
// read back. If that case passes, the values are saved as the choices and shrinks that made them.
void save(Counterexample& found, const PropertyFolder& folder, const Subject* subject);

// Saves it first, so that nothing is lost if the process is stopped meanwhile.
void shrink_and_save(Counterexample& found, const PropertyFolder& folder, const Subject& subject);

// "the property fails", "wrong answer", "crash" and so on.
std::string verdict_text(const Outcome& outcome);

std::string values_line(const std::vector<Draw>& draws);

Complaint complaint_of(const Counterexample& found, const Subject& subject);

}  // namespace crosscheck::library
