#include "harness/check/judge/helper.hpp"

#include <fmt/format.h>

#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

// It may be a script that starts a program of any language.
Built build_helper(const fs::path& file, const BuildOptions& options) {
  Built built = build_file(file, options, nullptr);
  for (const Language& language : options.languages)
    built.environment.append_range(language.helper_environment);
  built.errors.hidden = errors_of_any(options.languages).hidden;
  return built;
}

}  // namespace

Helper::Helper(const LoadedProblem& problem, const char* its_role, const ToolName& file,
               Convention style, const BuildOptions& options, bool cold)
    : role(its_role),
      name(file.text),
      convention(file.style.value_or(style)),
      full_marks(problem.manifest.full_marks),
      arguments_(file.arguments),
      tool_(build_helper(problem.path_of(file), options), kHelperLimits, cold) {}

Command Helper::command(Words arguments, const fs::path& folder) const {
  arguments.append_range(arguments_);
  return tool_.command(arguments, folder);
}

Exit Helper::run(Words arguments, std::string_view input, std::optional<int> usual) {
  arguments.append_range(arguments_);
  Exit exit = tool_.run(arguments, input);
  if (usual && exit.status != usual && tool_.runs_warm() && !tool_.built().warm_forks)
    exit = tool_.run_cold(arguments, input);
  if (const fs::path& folder = tool_.built().folder; !folder.empty())
    exit.err = replace_all(exit.err, (folder / fs::path(name).filename()).string(), name);
  exit.err = readable_errors(exit.err, tool_.built());
  return exit;
}

void Helper::fail(Exit exit, const std::string& input, const std::string& hint) const {
  const std::string why =
      exit.clean() ? "exit status 0"
                   : observation_of(std::move(exit), kHelperLimits, tool_.built()).detail;
  throw HelperError(fmt::format("the {} {} failed: {}{}{}\non this input:\n{}", role, name, why,
                                hint.empty() ? "" : "\n", hint, abridge(input, 20)));
}

}  // namespace crosscheck
