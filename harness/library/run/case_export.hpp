// A death test of GoogleTest's threadsafe style starts the program again, and runs the test up to
// one statement. That process is handed the case that the statement is part of.
#pragma once

#include "harness/library/run/draws.hpp"

namespace crosscheck::library {

struct ExportedCase {
  std::string folder;  // Of the property.
  DrawnCase plan;
  std::vector<char> active;  // For each variant.

  static void fields(auto& self, auto visit) { visit(self.folder, self.plan, self.active); }
};

// In a new worker, which must not share its file with any other.
void start_exporting();

// Called before every case, so it must be quick.
void export_case(const std::string& folder, const DrawnCase& plan, const std::vector<bool>& active);

std::optional<ExportedCase> exported_case();

}  // namespace crosscheck::library
