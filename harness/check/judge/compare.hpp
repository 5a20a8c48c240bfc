// Whether an answer matches the expected one, when no checker decides.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace crosscheck {

struct AnswerRules {
  bool exact = false;
  std::string separators = {};  // Count as spaces.
  std::optional<double> tolerance = {};

  bool reals_only = false;             // The tolerance is not for two integers.
  std::array<double, 2> shares{1, 1};  // Of the tolerance, for an absolute and a relative error.
  bool keeps_spaces = false;
  bool ignore_case = false;
  std::vector<std::string> any_case = {};  // Words in lower case, for which case is ignored anyway.
  bool lines = false;  // Spacing counts, except at the end of a line or of the answer.

  // If the tolerance lets two different integers match, `doubt` is set to say so.
  // `kinds` is as token_kinds gives it, if a method returned one of the two. Then numbers are
  // compared by value, and no tolerance applies to strings.
  bool same(std::string_view expected, std::string_view actual, std::string* doubt = nullptr,
            std::string_view kinds = "") const;

  // Where the first difference is, with the tokens around it.
  std::string difference(std::string_view expected, std::string_view actual) const;
};

}  // namespace crosscheck
