// A package's file of settings. One that is missing is empty.
#pragma once

#include <yaml-cpp/yaml.h>

#include "harness/core/os/process.hpp"

namespace crosscheck {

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

}  // namespace crosscheck
