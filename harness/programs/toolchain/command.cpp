// A command line as a solver.
#include <fmt/format.h>

#include "harness/core/support/command_line.hpp"
#include "harness/core/support/error.hpp"
#include "harness/core/support/text.hpp"
#include "harness/programs/toolchain/preload.hpp"

namespace crosscheck {

Built build_command(const std::string& line, const BuildOptions& options) {
  Built built{split_command(line, "--command")};
  const fs::path program = find_executable(built.run[0]);
  if (program.empty())
    throw UserError(fmt::format("--command: cannot find a program named {}", quote(built.run[0])));
  built.run[0] = program;
  built.watched = {program};
  built.errors = errors_of_any(options.languages);
  // The command runs in a scratch folder, so what it names here needs its full path.
  for (std::string& word : std::span(built.run).subspan(1)) {
    if (!is_file(word) && !(is_folder(word) && (word == "." || word.contains('/')))) continue;
    word = fs::absolute(word);
    built.watched.emplace_back(word);
    if (const Language* language = language_of(options.languages, word))
      built.allowance = language->allowance;
  }
  add_preloaded_runner(built);
  return built;
}

}  // namespace crosscheck
