// Annotations and the step summary for GitHub Actions.
#include <fmt/format.h>

#include "harness/commands/report/report.hpp"
#include "harness/core/report/github.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kFailuresInSummary = 5;

}  // namespace

std::string as_annotations(const Report& report) {
  std::string text;
  for (const ProblemReport& problem : report.problems) {
    for (const SolverResult& result : problem.results) {
      for (std::size_t i = 0; i < std::min(result.failures.size(), kFailuresInSummary); ++i) {
        const Failure& failure = result.failures[i];
        Failure plain = failure;
        plain.rerun.reproduce = plain.rerun.explain = "";
        text +=
            Annotation{fmt::format("{} {}: {}", problem.problem, result.solver, headline(failure)),
                       particulars(failure),
                       result.file,
                       0,
                       particulars(plain),
                       failure.rerun.reproduce}
                .workflow_command();
      }
    }
    for (const std::string& error : problem.errors)
      text += Annotation{problem.problem, abridge(error, 12, 100)}.workflow_command();
  }
  return text;
}

std::vector<std::string> as_step_summary(const Report& report) {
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
  return parts;
}

}  // namespace crosscheck
