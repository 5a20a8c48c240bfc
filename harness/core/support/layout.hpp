// Aligned plain text. What is passed in must already be printable.
#pragma once

#include <string>
#include <vector>

namespace crosscheck {

// "  label      text", with further lines of the text under the first. Nothing if the text is
// empty.
std::string field(std::string_view label, std::string_view text);

// The rows of a table, with its columns padded to one width.
std::vector<std::string> align(const std::vector<std::vector<std::string>>& rows,
                               bool right = false);

enum class Tint { Bold = 1, Red = 31, Green = 32, Yellow = 33 };
std::string tinted(const std::string& text, Tint tint, bool colour);

}  // namespace crosscheck
