// Sends what the commands produce to the terminal and to files.
#include <fmt/format.h>
#include <unistd.h>

#include <fstream>

#include "harness/commands/cli/commands.hpp"
#include "harness/commands/report/report.hpp"
#include "harness/commands/report/terminal.hpp"
#include "harness/core/report/github.hpp"
#include "harness/core/report/page.hpp"
#include "harness/core/support/interrupt.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

void tell_github(const Options& options, const Report& report) {
  // The runner reads commands from both streams, and JSON must have standard output to itself.
  write_all(options.json ? STDERR_FILENO : STDOUT_FILENO, as_annotations(report));
  if (!add_to_step_summary(as_step_summary(report)))
    warn("cannot write the step summary " + environment("GITHUB_STEP_SUMMARY"));
}

void refuse_sharing(const std::vector<std::pair<const char*, std::string>>& files) {
  std::map<fs::path, const char*> options;
  for (const auto& [option, file] : files) {
    if (file.empty() || file.starts_with("/dev/")) continue;
    if (const auto [first, added] = options.emplace(fs::absolute(file).lexically_normal(), option);
        !added)
      throw UserError(fmt::format("{} and {} name the same file", first->second, option));
  }
}

// A reader of the results alone must not take a run that never started for a clean one.
void add_untried(const Options& options, const LoadedProblem& problem, ProblemReport& report) {
  std::vector<std::string> names = options.solvers;
  names.append_range(options.commands);
  if (names.empty() && command_of(options).run != explain) names = problem.solver_names(false);
  if (names.empty() && !problem.damage.empty()) names = {problem.argument};
  for (const std::string& name : names) {
    SolverResult& result = report.results.emplace_back();
    result.solver = name;
    result.error = abridge(report.errors[0].substr(0, report.errors[0].find('\n')), 1);
  }
}

}  // namespace

Events terminal_events() {
  return {[](const std::string& activity) { show_progress([&] { return activity; }, true); },
          [](const std::string& solver, const Failure& failure) {
            show_above_progress([&] {
              return fmt::format("{}  {}\n\n{}", printable(solver), headline(failure),
                                 case_text(failure));
            });
          },
          [](const std::string& activity, std::uint64_t cases, double seconds, double left) {
            if (seconds < 0.2) return;
            show_progress([&] {
              return fmt::format(
                  "{}: {}, {}/s, {:.0f} s left", activity, counted(cases, "case"),
                  with_commas(static_cast<std::uint64_t>(static_cast<double>(cases) / seconds)),
                  left);
            });
          },
          [](const std::string& solver, std::size_t tokens, std::uint64_t runs) {
            show_progress([&] {
              return fmt::format("shrinking {}: {} after {}", solver, counted(tokens, "token"),
                                 counted(runs, "run"));
            });
          }};
}

ExitStatus publish(const Options& options, const Problems& problems, bool seeded,
                   const std::function<ProblemReport(const LoadedProblem&)>& each) {
  spare_other_files(options.junit, "--junit", "<testsuites name=\"crosscheck ");
  spare_other_files(options.html, "--html", kPageMark);
  spare_other_files(options.csv, "--csv", "\xef\xbb\xbfproblem,solver,");
  if (is_file(options.csv) && !options.csv.starts_with("/dev/") && fs::file_size(options.csv) > 0 &&
      !is_own_csv(read_file(options.csv)))
    throw UserError(fmt::format(
        "--csv would replace {}, which has been edited since it was written; name another file",
        options.csv));
  refuse_sharing({{"--junit", options.junit}, {"--html", options.html}, {"--csv", options.csv}});
  if (is_entry(options.feedback) && !is_folder(options.feedback))
    throw UserError("--feedback takes a folder, and " + quote(options.feedback) + " is not one");
  Report report{options.command, options.seed, seeded};
  report.replays_corpus = command_of(options).run == replay && options.cases.empty();
  bool ran = false;
  for (const LoadedProblem& problem : problems) {
    ProblemReport& found = report.problems.emplace_back(ProblemReport{
        problem.name(), options.profile.empty() ? "default" : options.profile, options.where});
    try {
      if (!problem.damage.empty()) throw UserError(problem.damage);
      found = each(problem);
      if (!options.left_out.empty())
        found.notes.push_back("--without left out: " + join(options.left_out, ", "));
    } catch (const Error& error) {
      acknowledge_interrupt();
      found.fail(error.status, error.what());
    }
    add_commands(options, problem, found);
    if (!options.json && command_of(options).run == explain) {
      if (found.explained) say(as_text(*found.explained, wants_colour()));
    } else if (!options.json) {
      say((report.problems.size() == 1 ? "" : "\n") + as_text(found, wants_colour()));
    }
    for (const std::string& error : found.errors) warn(error);
    ran |= !found.results.empty();
    if (found.results.empty() && !found.errors.empty()) add_untried(options, problem, found);
    if (report.status() == kInterrupted) break;
  }
  if (options.json) emit(as_json(report));
  if (!options.json && (!options.more_problems.empty() ||
                        std::ranges::any_of(report.problems, &ProblemReport::tabled)))
    say("\n" + as_table(report, wants_colour()));
  if (!options.json && seeded && ran) say(fmt::format("\nseed {}\n", options.seed));
  if (under_github_actions()) tell_github(options, report);
  if (!options.junit.empty()) write_file(options.junit, as_junit(report));
  if (!options.html.empty()) write_file(options.html, as_html(report));
  if (!options.csv.empty()) write_file(options.csv, as_csv(report));
  if (!options.feedback.empty()) write_feedback(report, options.feedback);
  return report.status();
}

void spare_other_files(const std::string& path, const char* option, std::string_view mark) {
  if (!is_file(path) || path.starts_with("/dev/std") || path.starts_with("/dev/fd/")) return;
  std::string start(1000, '\0');
  std::ifstream file(path);
  start.resize(file.read(start.data(), std::ssize(start)).gcount());
  if ((file.is_open() && start.empty()) ||
      ((start.starts_with('<') && has_any(start, {mark})) || start.starts_with(mark)))
    return;
  throw UserError(fmt::format("{} would replace {}, which is not such a report; name another file",
                              option, path));
}

std::string file_name_of(const std::string& text) {
  constexpr std::size_t kLongest = 80;
  std::string name;
  for (const char c : text.substr(0, kLongest)) {
    const bool kept = std::isalnum(c & 0xff) != 0;
    if (kept || (!name.empty() && name.back() != '-')) name += kept ? c : '-';
  }
  return name.substr(0, name.find_last_not_of('-') + 1);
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
