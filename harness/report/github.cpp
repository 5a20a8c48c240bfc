// Annotations and the step summary for GitHub Actions.
#include <fmt/format.h>

#include "harness/report/report.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kFailuresShown = 5;

std::string message_text(const std::string& text) {
  return replace_all(replace_all(replace_all(printable(text), "%", "%25"), "\n", "%0A"), "##[",
                     "#\\x23[");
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
  std::string text;
  for (const ProblemReport& problem : report.problems) {
    for (const Result& result : problem.results) {
      for (std::size_t i = 0; i < std::min(result.failures.size(), kFailuresShown); ++i) {
        const Failure& failure = result.failures[i];
        text += fmt::format("::error {}title={}::{}\n",
                            result.file.empty() ? "" : "file=" + property_text(result.file) + ",",
                            property_text(fmt::format("{} {}: {}", problem.problem, result.solver,
                                                      headline(failure))),
                            message_text(particulars(failure)));
      }
    }
    for (const std::string& error : problem.errors)
      text += fmt::format("::error title={}::{}\n", property_text(problem.problem),
                          message_text(error));
  }
  return text;
}

std::string as_step_summary(const Report& report) {
  std::string table = fmt::format(
      "## crosscheck {}{}\n\n| Problem | Solver | Verdict | Details |\n|---|---|---|---|\n",
      report.command, report.seeded ? fmt::format(", seed {}", report.seed) : "");
  std::string details;
  for (const ProblemReport& problem : report.problems) {
    for (const Result& result : problem.results) {
      table += fmt::format("| {} | {} | {} | {} |\n", markdown_text(problem.problem),
                           markdown_text(result.solver), result.status(),
                           markdown_text(headline(result)));
      for (std::size_t i = 0; i < std::min(result.failures.size(), kFailuresShown); ++i) {
        details += fmt::format("### {}: {}\n\n{}", markdown_text(result.solver),
                               markdown_text(headline(result.failures[i])),
                               code_block(particulars(result.failures[i])));
      }
    }
    for (const std::string& error : problem.errors)
      details +=
          fmt::format("### {}: error\n\n{}", markdown_text(problem.problem), code_block(error));
  }
  return table + "\n" + details;
}

}  // namespace crosscheck
