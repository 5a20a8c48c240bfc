// The folder of CROSSCHECK_REPORT: a JSON file for each property, and a page that is made from them
// all. Several processes may add to it at once, as under ctest -j.
#pragma once

#include "harness/core/support/files.hpp"
#include "harness/library/report/summary.hpp"

namespace crosscheck::library {

// Throws an Error if it cannot be written.
void add_to_report(const fs::path& folder, const Summary& summary);

}  // namespace crosscheck::library
