// Inputs pasted as a statement writes them: nums = [2,7], target = 9; or one value a line.
#pragma once

#include <optional>

#include "harness/description/input/input.hpp"

namespace crosscheck {

// A fault is an InvalidInput, with the line and the column.
struct Pasted {
  Input input;
  std::vector<std::vector<std::size_t>> offsets;  // In the text, of each value.
};

// Whether the text starts as only a pasted input does.
bool looks_pasted(const Format& format, std::string_view text);

// It may break constraints.
Pasted read_pasted(const Format& format, std::string_view text, const std::string& file);

[[noreturn]] void fail_in(std::string_view text, const std::string& file, std::size_t offset,
                          const std::string& message);

// Whether it starts as `nums = ` or `Input: nums = ` does.
bool names_an_argument(std::string_view text);

// What follows "Output" in a statement's example, in JSON's notation.
std::optional<std::string> pasted_output(std::string_view text);

}  // namespace crosscheck
