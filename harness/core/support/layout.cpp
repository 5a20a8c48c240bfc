#include "harness/core/support/layout.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

// fmt knows which letters are wide, and tells by how much it pads them. None is wider than its
// bytes.
std::size_t columns_of(const std::string& text) {
  return 2 * text.size() - fmt::formatted_size("{:<{}}", text, text.size());
}

}  // namespace

std::string field(std::string_view label, std::string_view text) {
  std::string lines;
  for (const std::string_view line : split_lines(text))
    lines += line.empty() && !lines.empty()
                 ? "\n"
                 : fmt::format("  {:<11}{}\n", lines.empty() ? label : "", line);
  return lines;
}

std::vector<std::string> align(const std::vector<std::vector<std::string>>& rows, bool right) {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], columns_of(row[i]));
  }
  std::vector<std::string> lines;
  for (const auto& row : rows) {
    std::string& line = lines.emplace_back();
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - columns_of(row[i]), ' ');
      line += (i == 0 ? "" : "  ") + (right ? padding + row[i] : row[i] + padding);
    }
    line.erase(line.find_last_not_of(' ') + 1);
  }
  return lines;
}

std::string tinted(const std::string& text, Tint tint, bool colour) {
  return colour ? fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(tint), text) : text;
}

}  // namespace crosscheck
