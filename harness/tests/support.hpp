#pragma once

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "harness/core/support/text.hpp"
#include "harness/description/constraints/read.hpp"
#include "harness/description/input/print.hpp"
#include "harness/description/problem/problem.hpp"
#include "harness/tests/says.hpp"

namespace crosscheck {

// In `input` and in inputs' text, ; is a line break.
inline std::string lines(const std::string& text) { return replace_all(text, ";", "\n") + "\n"; }

using Texts = std::vector<std::string>;

inline Texts operator+(Texts first, const Texts& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

inline LoadedProblem problem_of(const std::string& input,
                                const std::vector<std::string>& constraints) {
  std::string text = "input = '''\n" + lines(input) + "'''\nconstraints = [\n";
  for (const std::string& constraint : constraints) text += "'" + constraint + "',\n";
  return {parse_manifest(text + "]\n", "problem.toml"), {}, ".", "."};
}

inline const Spec& spec_of(const LoadedProblem& problem) {
  return problem.manifest.profiles[0].spec;
}

// The message of the UserError that the action throws, or "" if it throws none.
inline std::string refusal(const std::function<void()>& action) {
  try {
    action();
    return "";
  } catch (const UserError& error) {
    return error.what();
  }
}

}  // namespace crosscheck
