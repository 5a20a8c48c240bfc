// The environment that compilers and programs get.
#pragma once

#include "harness/core/os/process.hpp"

namespace crosscheck {

// The caller's environment plus `extra`. Variables that change how a runtime behaves are left out,
// since a judge has none of them. Search paths are made absolute, and those in `extra` come first.
Words environment_with(const Words& extra);

// The entries that can change what a compiler makes of a source.
Words steering_entries(const Words& environment);

// The folders and files in its search paths.
std::vector<fs::path> search_paths(const Words& environment);

}  // namespace crosscheck
