// check --watch.
#include <unistd.h>
#include <set>

#include "harness/commands/cli/commands.hpp"
#include "harness/commands/report/terminal.hpp"
#include "harness/core/support/interrupt.hpp"

namespace crosscheck {
namespace {

using Stamps = std::map<fs::path, std::string>;

void add_stamps(const std::set<fs::path>& files, Stamps& stamps) {
  for (const fs::path& file : files) stamps.try_emplace(file, file_stamp(file));
}

// What can be watched before anything is built, so that a compile error does not end the watch.
std::set<fs::path> files_named(const Options& options) {
  std::set<fs::path> files{options.oracle, options.reference, options.generator, options.checker,
                           options.validator};
  for (const std::string& solver : options.solvers) {
    files.insert(solver);
    if (is_folder(solver))
      std::ranges::copy(files_below(solver), std::inserter(files, files.end()));
  }
  std::erase_if(files, [](const fs::path& file) { return !is_file(file); });
  return files;
}

void add_own_files(const LoadedProblem& problem, std::set<fs::path>& files) {
  const Manifest& manifest = problem.manifest;
  if (problem.is_folder)
    files.insert(is_folder(problem.argument) ? problem.folder / "problem.toml"
                                             : fs::path(problem.argument));
  std::vector<Snippet> names = manifest.trusted();
  names.append_range(manifest.solvers);
  for (const Snippet& name : names) {
    if (is_file(problem.folder / name.text)) files.insert(problem.folder / name.text);
  }
}

// Editors save in several steps, so this waits until the files are back and have stopped changing.
// Returns one that changed.
fs::path await_change(Stamps& stamps) {
  for (fs::path changed;;) {
    usleep(100'000);
    check_interrupt();
    bool moving = false;
    for (auto& [file, stamp] : stamps) {
      const std::string now = file_stamp(file);
      if (now.empty() || std::exchange(stamp, now) == now) continue;
      moving = true;
      changed = file;
    }
    if (!changed.empty() && !moving) return changed;
  }
}

}  // namespace

ExitStatus watch(const Options& options, const Problems& built_in) {
  if (options.problem.empty() && !options.undescribed)
    throw UserError("--watch needs a problem and a solver's file");
  std::set<fs::path> files = files_named(options);
  if (!options.undescribed) {
    for (const LoadedProblem& problem : chosen_problems(options, built_in))
      add_own_files(problem, files);
  }
  if (files.empty() && options.commands.empty())
    throw UserError("--watch needs a solver that is a file");
  std::vector<SavedCase> failing;
  const auto check_again = [&](const LoadedProblem& problem) {
    Setup setup(problem, options, terminal_events());
    ProblemReport report = check_problem(setup, failing);
    // A solver that did not compile has shown nothing about the last failure.
    if (report.errors.empty()) failing.clear();
    for (const SolverResult& result : report.results) {
      files.insert(result.watched.begin(), result.watched.end());
      for (const Failure& failure : result.failures)
        failing.push_back({failure.id, "the last failure", true, failure.text});
    }
    return report;
  };
  while (true) {
    Stamps stamps;
    add_stamps(files, stamps);
    try {
      if (publish(options, chosen_problems(options, built_in), true, check_again) == kInterrupted)
        return kInterrupted;
    } catch (const Error& error) {
      if (error.status == kInterrupted) throw;
      warn(error.what());
    }
    add_stamps(files, stamps);
    warn("watching for a change; Ctrl-C stops");
    const fs::path changed = await_change(stamps);
    if (!options.json) say("\n");
    warn(changed.string() + " changed; checking again");
  }
}

}  // namespace crosscheck
