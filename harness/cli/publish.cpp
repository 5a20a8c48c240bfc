// Sends what the commands produce to the terminal and to files.
#include <fmt/format.h>
#include <unistd.h>

#include <fstream>

#include "harness/cli/commands.hpp"
#include "harness/report/terminal.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

void tell_github(const Options& options, const Report& report) {
  // The runner reads commands from both streams, and JSON must have standard output to itself.
  write_all(options.json ? STDERR_FILENO : STDOUT_FILENO, as_annotations(report));
  const std::string summary = environment("GITHUB_STEP_SUMMARY");
  if (!summary.empty() && !(std::ofstream(summary, std::ios::app) << as_step_summary(report)))
    warn("cannot write the step summary " + summary);
}

// A reader of the results alone must not take a run that never started for a clean one.
void add_untried(const Options& options, const Task& task, ProblemReport& problem) {
  std::vector<std::string> names = options.solvers;
  names.insert(names.end(), options.commands.begin(), options.commands.end());
  if (names.empty() && options.command != "explain") names = solver_names(task, false);
  for (const std::string& name : names) {
    Result& result = problem.results.emplace_back();
    result.solver = name;
    result.error = abridge(problem.errors[0].substr(0, problem.errors[0].find('\n')), 1);
  }
}

}  // namespace

ExitStatus publish(const Options& options, const Tasks& tasks, bool seeded,
                   const std::function<ProblemReport(const Task&)>& each) {
  Report report{options.command, options.seed, seeded};
  bool ran = false;
  for (const Task& task : tasks) {
    ProblemReport problem{task.name(), options.profile.empty() ? "default" : options.profile};
    try {
      problem = each(task);
    } catch (const Error& error) {
      problem.fail(error.status, error.what());
    }
    if (!options.json && options.command == "explain") {
      for (const Exhibit& exhibit : problem.exhibits) say(as_text(exhibit, wants_colour()));
    } else if (!options.json) {
      say((report.problems.empty() ? "" : "\n") + as_text(problem, wants_colour()));
    }
    for (const std::string& error : problem.errors) warn(error);
    ran |= !problem.results.empty();
    if (problem.results.empty() && !problem.errors.empty()) add_untried(options, task, problem);
    report.problems.push_back(std::move(problem));
    if (report.status() == kInterrupted) break;
  }
  if (options.json) emit(as_json(report));
  if (!options.json && seeded && ran) say(fmt::format("\nseed {}\n", options.seed));
  if (under_github_actions()) tell_github(options, report);
  if (!options.junit.empty()) write_file(options.junit, as_junit(report));
  if (!options.html.empty()) write_file(options.html, as_html(report));
  return report.status();
}

void write_new_files(const std::vector<std::pair<fs::path, std::string>>& files) {
  for (const auto& [path, content] : files) {
    if (is_file(path) && read_file(path) != content)
      throw UserError(
          fmt::format("{} exists and is different, so it is left as it is; choose another folder",
                      path.string()));
  }
  for (const auto& [path, content] : files) write_file(path, content);
}

}  // namespace crosscheck
