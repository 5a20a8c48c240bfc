// A problem's page, pasted whole from a site such as LeetCode.
#pragma once

#include "harness/description/constraints/spec.hpp"

namespace crosscheck {

struct SitePage {
  std::vector<std::string> examples;  // Each has its input and its output. Empty if it is no page.
  std::vector<std::string> constraints;
};

SitePage read_page(const std::string& text);

struct Translation {
  std::vector<std::string> constraints;
  std::vector<std::string> not_understood;
};

// `spec` is drafted from a signature. A line is understood only if the examples keep what it is
// taken to say.
Translation translate_constraints(const Spec& spec, const std::vector<std::string>& lines,
                                  const std::vector<Input>& examples);

}  // namespace crosscheck
