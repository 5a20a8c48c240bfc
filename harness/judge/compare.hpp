// Whether an answer matches the expected one, when no checker decides.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace crosscheck {

struct Comparison {
  bool exact = false;
  std::string separators = {};  // Count as spaces.
  std::optional<double> tolerance = {};

  bool same(std::string_view expected, std::string_view actual) const;

  // Where the first difference is, with the tokens around it.
  std::string difference(std::string_view expected, std::string_view actual) const;
};

}  // namespace crosscheck
