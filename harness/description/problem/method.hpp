// The [function] table: how to call a method-style solution.
#pragma once

#include "harness/description/language/parse.hpp"
#include "harness/description/problem/toml.hpp"

namespace crosscheck {

struct Method {
  std::string name;                        // Or the class's.
  std::string call = {};                   // For the driver: see run/method.hpp.
  std::optional<std::size_t> answer = {};  // The argument to judge.
  bool cut_to_result = false;              // Only as many of its items as the method returns.
  std::string signature = {};              // Macros that tell the C++ driver what it is passed.
};

// The arrays that its `types` make trees.
std::set<std::string> trees_in(const TomlTable& table);

// It also gives the format its parameters.
Method read_method(const TomlTable& table, Format& format);

}  // namespace crosscheck
