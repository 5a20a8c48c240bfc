// Reads sample inputs, and finds the answers that lie beside them.
#pragma once

#include "harness/description/problem/problem.hpp"

namespace crosscheck {

// Files, and the inputs in folders.
std::vector<Example> load_samples(const std::vector<std::string>& paths);
// The files in those folders that it passes over.
std::vector<std::string> unused_beside_samples(const std::vector<std::string>& paths);

}  // namespace crosscheck
