// What a build read besides its source, so that it is made again when any of that changes.
#pragma once

#include <set>

#include "harness/core/os/process.hpp"

namespace crosscheck {

class Reads {
 public:
  // From make-style rules, and lines that are a whole path, as a linker traces them. Relative paths
  // lie in the build's own folder, and those below `temporary` are gone by now.
  void add_listing(const std::string& listing, const fs::path& temporary);

  // The files that a command names, and the folders in which it may look for others.
  void add_command(const Words& words, const std::vector<fs::path>& search_paths);

  // What a C or C++ source asks about with __has_include.
  void add_probes(const std::string& source);

  void add(const Reads& other);

  std::uint64_t fingerprint(std::uint64_t seed) const;

  // False if a path could not be made out, or a file changed while the build ran.
  bool is_settled_since(fs::file_time_type start) const;

  // Those that are not the system's.
  std::vector<fs::path> own_files() const;

  std::string saved() const;
  static Reads load(const std::string& saved);

 private:
  std::set<std::string> files_;
  std::set<std::string> folders_;
  std::set<std::string> probes_;
  std::set<std::string> variables_;
};

}  // namespace crosscheck
