// Programs of several files.
#pragma once

#include "harness/programs/toolchain/languages.hpp"

namespace crosscheck {

bool is_header(const fs::path& file);

// For C and C++: the sources with no main beside the headers that it includes, as util.c is beside
// util.h, and likewise theirs.
std::vector<fs::path> linked_modules(const fs::path& file, const std::string& text,
                                     const Language& language);

struct SortedSources {
  std::vector<fs::path> programs;
  std::vector<fs::path> modules = {};  // Another of the sources uses each.
  std::vector<fs::path> unused = {};
};

// Of one folder, and each in one of the languages. If several are programs and one is called main
// or solution, the others are unused.
SortedSources sort_sources(const std::vector<fs::path>& sources,
                           const std::vector<Language>& languages);

}  // namespace crosscheck
