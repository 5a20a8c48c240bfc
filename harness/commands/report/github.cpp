// Annotations and the step summary for GitHub Actions.
#include <fmt/format.h>

#include "harness/commands/options/options.hpp"
#include "harness/commands/report/report.hpp"
#include "harness/core/support/layout.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kFailuresInSummary = 5;

std::string message_text(const std::string& text) {
  return replace_all(replace_all(replace_all(printable(text), "%", "%25"), "\n", "%0A"), "##[",
                     "#\\x23[");
}

// GitHub cuts a message at 4,096 characters, and half a command would run something else.
std::string annotation_text(Failure failure) {
  constexpr std::size_t kMost = 4000;
  std::string text = particulars(failure);
  if (message_text(text).size() <= kMost) return message_text(text);
  const bool fits = message_text(failure.rerun.reproduce).size() < kMost - 500;
  const std::string command = message_text(
      field("reproduce", fits ? failure.rerun.reproduce : "see the log or the step summary"));
  failure.rerun.reproduce = failure.rerun.explain = "";
  text = particulars(failure);
  for (std::size_t width = 100; message_text(text).size() + command.size() > kMost; width /= 2)
    text = abridge(particulars(failure), width / 5, width) + "\n";
  return message_text(text) + command;
}

std::string property_text(const std::string& text) {
  return replace_all(replace_all(message_text(text), ":", "%3A"), ",", "%2C");
}

// Every ASCII punctuation mark as an entity, so that none of it is Markdown or HTML.
std::string markdown_text(const std::string& text) {
  std::string safe;
  for (const char c : printable(text))
    safe +=
        c == '\n' || (std::ispunct(c & 0xff) != 0 && c != '.' && c != ',' && c != '-' && c != '/')
            ? fmt::format("&#{};", int{c})
            : std::string(1, c);
  return safe;
}

// Indented, so that no fence in the text can end it.
std::string code_block(const std::string& text) {
  return "    " + replace_all(printable(text), "\n", "\n    ") + "\n\n";
}

}  // namespace

std::string as_annotations(const Report& report) {
  const std::string workspace = environment("GITHUB_WORKSPACE");
  std::string text;
  for (const ProblemReport& problem : report.problems) {
    for (const SolverResult& result : problem.results) {
      for (std::size_t i = 0; i < std::min(result.failures.size(), kFailuresInSummary); ++i) {
        const Failure& failure = result.failures[i];
        text += fmt::format("::error {}title={}::{}\n",
                            result.file.empty()
                                ? ""
                                : "file=" +
                                      property_text(relative_within(
                                          result.file, workspace.empty() ? "." : workspace)) +
                                      ",",
                            property_text(fmt::format("{} {}: {}", problem.problem, result.solver,
                                                      headline(failure))),
                            annotation_text(failure));
      }
    }
    for (const std::string& error : problem.errors)
      text += fmt::format("::error title={}::{}\n", property_text(problem.problem),
                          message_text(abridge(error, 12, 100)));
  }
  return text;
}

std::string as_step_summary(const Report& report, std::size_t most_bytes) {
  std::vector<std::string> parts{fmt::format(
      "## crosscheck {}{}\n\n| Problem | Solver | Verdict | Details |\n|---|---|---|---|\n",
      report.command, report.seeded ? fmt::format(", seed {}", report.seed) : "")};
  std::vector<std::string> details{"\n"};
  for (const ProblemReport& problem : report.problems) {
    for (const SolverResult& result : problem.results) {
      parts.push_back(fmt::format("| {} | {} | {} | {} |\n", markdown_text(problem.problem),
                                  markdown_text(result.solver), name_of(result.status()),
                                  markdown_text(headline(result))));
      for (std::size_t i = 0; i < std::min(result.failures.size(), kFailuresInSummary); ++i) {
        details.push_back(fmt::format("### {}: {}\n\n{}", markdown_text(result.solver),
                                      markdown_text(headline(result.failures[i])),
                                      code_block(particulars(result.failures[i]))));
      }
    }
    for (const std::string& error : problem.errors)
      details.push_back(
          fmt::format("### {}: error\n\n{}", markdown_text(problem.problem), code_block(error)));
  }
  std::ranges::move(details, std::back_inserter(parts));
  constexpr std::string_view kCut = "\nThere is no room here for the rest, which is in the log.\n";
  std::string text;
  for (const std::string& part : parts) {
    if (text.size() + part.size() + kCut.size() > most_bytes)
      return most_bytes < kCut.size() ? "" : text.append(kCut);
    text += part;
  }
  return text;
}

}  // namespace crosscheck
