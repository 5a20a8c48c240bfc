#include "harness/judge/helper.hpp"

#include <fmt/format.h>

#include "harness/os/environment.hpp"
#include "harness/run/observation.hpp"
#include "harness/support/error.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

constexpr Limits kHelperLimits{60, 2048};

}  // namespace

Helper::Helper(const LoadedProblem& problem, const char* role, const Snippet& file,
               Convention style, const BuildOptions& options)
    : name(file.text),
      convention(style),
      role_(role),
      built_(build_file(problem.path_of(file), options, nullptr)) {
  // Java skips every assert unless it is told not to.
  built_.environment.insert(built_.environment.end(), {workspace_mark(), "JAVA_TOOL_OPTIONS=-ea"});
}

Exit Helper::run(const Words& arguments, const fs::path& folder, std::string_view input) {
  Words words = with_memory(built_.run, kHelperLimits.megabytes / 2);
  words.insert(words.end(), arguments.begin(), arguments.end());
  Exit exit = run_command(
      {words, environment_with(with_memory(built_.environment, kHelperLimits.megabytes / 2)),
       folder},
      input, kHelperLimits);
  if (!built_.folder.empty())
    exit.err = replace_all(exit.err,
                           built_.folder.string() + "/" + fs::path(name).filename().string(), name);
  exit.err = replace_all(exit.err, "Picked up JAVA_TOOL_OPTIONS: -ea\n", "");
  return exit;
}

void Helper::fail(Exit exit, const std::string& input, const std::string& hint) const {
  const std::string why =
      exit.clean() ? "exit status 0" : observation_of(std::move(exit), kHelperLimits).detail;
  throw HarnessError(fmt::format("the {} {} failed: {}{}{}\non this input:\n{}", role_, name, why,
                                 hint.empty() ? "" : "\n", hint, abridge(input, 20)));
}

}  // namespace crosscheck
