// What the files that read a Kattis package share.
#pragma once

#include <yaml-cpp/yaml.h>

#include <set>

#include "harness/commands/packages/package.hpp"

namespace crosscheck {

// yaml_file.cpp: a file of settings. One that is missing is empty.
class YamlFile {
 public:
  using Keys = std::initializer_list<std::string>;  // Each lies within the one before.

  // What it does not set, it has from `outer`.
  explicit YamlFile(fs::path file, const YamlFile* outer = nullptr);

  const fs::path& path() const { return file_; }
  const YAML::Node& root() const { return root_; }

  std::optional<YAML::Node> find(Keys keys) const;
  std::optional<double> number(Keys keys) const;
  std::optional<double> positive(Keys keys) const;
  // A list, or the words of a string. None if it is not set.
  Words words(Keys keys) const;
  bool has_word(const std::string& key, std::string_view word) const;

 private:
  [[noreturn]] void fail(int line, const std::string& message) const;

  fs::path file_;
  const YamlFile* outer_;
  YAML::Node root_;
};

// To the format, a name that starts with a dot or a minus sign does not exist.
std::set<fs::path> visible_entries(const fs::path& folder);

bool is_legacy(const YamlFile& problem);

// kattis_tests.cpp: the folder `data`.
void read_kattis_tests(const YamlFile& problem, Package& package);

}  // namespace crosscheck
