// Works out a description from inputs alone.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace crosscheck {

struct Description {
  std::string input;
  std::vector<std::string> constraints = {};
  bool needs_value = false;  // The method is declared to return one, which cannot be null.
  std::string tail = {};     // The end of a problem.toml, if it is for a method.
};

// One that admits every text, and little else. Nothing if no format fits. Unless `blank_lines`
// must be kept, a format may leave them out.
std::optional<Description> infer_description(const std::vector<std::string>& texts,
                                             bool blank_lines);

// The keys `input` and `constraints` of a problem.toml. Each constraint is marked as a guess.
std::string as_toml(const Description& description);

}  // namespace crosscheck
