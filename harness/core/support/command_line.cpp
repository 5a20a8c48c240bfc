#include "harness/core/support/command_line.hpp"

#include <fmt/format.h>

#include <utility>

#include "harness/core/support/error.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {

std::vector<std::string> split_command(const std::string& line, const std::string& option) {
  std::vector<std::string> words;
  bool open = false;
  char quoted = 0;
  for (std::size_t i = 0; i < line.size(); ++i) {
    char c = line[i];
    if (quoted == 0 && is_space(c)) {
      open = false;
      continue;
    }
    if (!std::exchange(open, true)) words.emplace_back();
    if (quoted == 0 && std::string_view("|&;<>").contains(c)) {
      throw UserError(
          fmt::format("{} is not run by a shell, so {} does not work; wrap it as sh -c '...'",
                      option, quote({&c, 1})));
    }
    if (c == quoted || (quoted == 0 && (c == '"' || c == '\''))) {
      quoted = quoted == 0 ? c : '\0';
      continue;
    }
    if (c == '\\' && i + 1 < line.size() &&
        (quoted == 0 || (quoted == '"' && (line[i + 1] == '"' || line[i + 1] == '\\'))))
      c = line[++i];
    words.back() += c;
  }
  if (quoted != 0 || words.empty())
    throw UserError(fmt::format("{} {} {}", option, quote(line),
                                quoted != 0 ? "has an unclosed quote" : "is empty"));
  return words;
}

}  // namespace crosscheck
