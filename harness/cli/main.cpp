// Chooses the command, and turns errors into exit statuses.
#include <fcntl.h>

#include "crosscheck/problem.hpp"
#include "harness/cli/commands.hpp"
#include "harness/report/terminal.hpp"
#include "harness/run/workspace.hpp"
#include "harness/support/interrupt.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

const std::map<std::string, ExitStatus (*)(const Options&, const Tasks&)> kCommands{
    {"check", check},
    {"replay", replay},
    {"shrink", shrink},
    {"verify", verify},
    {"score", score},
    {"explain", explain},
    {"solve", solve},
    {"validate", validate},
    {"generate", generate},
    {"list", list},
    {"new", start_problem},
    {"corpus list", corpus_list},
    {"corpus add", corpus_add},
    {"corpus import", corpus_import},
    {"corpus export", corpus_export},
    {"corpus prune", corpus_prune}};

// For completion.bash: what can follow these words, other than files.
std::vector<std::string> completions(const std::vector<std::string>& words, const Tasks& built_in) {
  const auto task = std::find_if(built_in.begin(), built_in.end(), [&](const Task& known) {
    return std::ranges::count(words, known.name()) > 0;
  });
  std::vector<std::string> found;
  if (task != built_in.end() && words.back() == "--profile") {
    for (const Profile& profile : task->manifest.profiles) found.push_back(profile.name);
    return found;
  }
  if (task != built_in.end() && words.back() == "--case") {
    for (const SavedCase& saved : corpus_of(*task, {}).load()) found.push_back(saved.id);
    return found;
  }
  found = next_words(words);
  if (!found[0].starts_with("--")) return found;
  if (task == built_in.end()) {
    for (const Task& known : built_in) found.push_back(known.name());
  } else if (std::ranges::count(found, "--command") > 0) {
    for (const detail::Variant& variant : task->code.variants) found.push_back(variant.name);
  }
  return found;
}

ExitStatus run(const std::vector<std::string>& arguments, const std::vector<AnyProblem>& problems) {
  Tasks built_in;
  for (const AnyProblem& problem : problems) built_in.push_back(built_in_task(problem));
  if (arguments.size() > 1 && arguments[1] == "--complete") {
    say(printable(join(completions({arguments.begin() + 2, arguments.end()}, built_in), "\n")) +
        "\n");
    return kAgreed;
  }
  const std::optional<Options> options = parse_options(arguments);
  if (!options) return kAgreed;
  if (options->watch) return watch(*options, built_in);
  return kCommands.at(options->command)(
      *options, options->command == "new" ? Tasks() : chosen_tasks(*options, built_in));
}

}  // namespace

int main(int argc, char** argv, const std::vector<AnyProblem>& problems) {
  // If a standard descriptor were closed, the next file to be opened would take its place.
  for (const int fd : {0, 1, 2}) {
    if (fcntl(fd, F_GETFD) < 0) open("/dev/null", O_RDWR);
  }
  catch_signals();
  ExitStatus status = kHarnessFailed;
  try {
    status = run({argv, argv + argc}, problems);
  } catch (const Error& error) {
    warn(error.what());
    status = error.status;
  } catch (const std::exception& error) {
    warn(error.what());
  }
  close_workspace();
  return interrupted() ? kInterrupted : status;
}

}  // namespace crosscheck
