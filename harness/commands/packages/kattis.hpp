// What the two files that read a Kattis package share.
#pragma once

#include <set>

#include "harness/commands/packages/package.hpp"
#include "harness/commands/packages/yaml_file.hpp"

namespace crosscheck {

// To the format, a name that starts with a dot or a minus sign does not exist.
std::set<fs::path> visible_entries(const fs::path& folder);

bool is_legacy(const YamlFile& problem);

// kattis_tests.cpp: the folder `data`.
void read_kattis_tests(const YamlFile& problem, Package& package);

}  // namespace crosscheck
