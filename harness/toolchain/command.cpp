// A command line as a solver.
#include <fmt/format.h>

#include "harness/support/error.hpp"
#include "harness/support/text.hpp"
#include "harness/toolchain/preload.hpp"

namespace crosscheck {
namespace {

Words split_command(const std::string& line) {
  Words words;
  bool open = false;
  char quoted = 0;
  for (std::size_t i = 0; i < line.size(); ++i) {
    char c = line[i];
    if (quoted == 0 && is_space(c)) {
      open = false;
      continue;
    }
    if (!std::exchange(open, true)) words.emplace_back();
    if (quoted == 0 && std::string_view("|&;<>").find(c) != std::string_view::npos) {
      throw UserError(fmt::format(
          "--command is not run by a shell, so {} does not work; wrap it as sh -c '...'",
          quote({&c, 1})));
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
    throw UserError(fmt::format("--command {} {}", quote(line),
                                quoted != 0 ? "has an unclosed quote" : "is empty"));
  return words;
}

}  // namespace

Built build_command(const std::string& line, const BuildOptions& options) {
  Built built{split_command(line)};
  const fs::path program = find_executable(built.run[0]);
  if (program.empty())
    throw UserError(fmt::format("--command: cannot find a program named {}", quote(built.run[0])));
  built.run[0] = program;
  built.watched = {program};
  // The command runs in a scratch folder, so what it names here needs its full path.
  for (std::string& word : std::span(built.run).subspan(1)) {
    if (!is_file(word) &&
        !(is_folder(word) && (word == "." || word.find('/') != std::string::npos)))
      continue;
    word = fs::absolute(word);
    built.watched.emplace_back(word);
    if (const Language* language = language_of(options.languages, word))
      built.allowance = language->allowance;
  }
  add_preloaded_runner(built);
  return built;
}

}  // namespace crosscheck
