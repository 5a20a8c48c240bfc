// Reports for a terminal.
#include "harness/core/support/text.hpp"

#include <fmt/format.h>

#include <utility>

#include "harness/commands/report/report.hpp"
#include "harness/core/support/layout.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kFailuresShown = 3;
constexpr std::size_t kStepsShown = 30;

std::string one_line(const std::string& text) { return replace_all(printable(text), "\n", "\\n"); }

std::string failures_text(const std::string& problem, const SolverResult& result, bool colour) {
  std::string text;
  std::vector<std::string> more;
  Verdicts shown = 0;
  for (std::size_t i = 0; i < result.failures.size(); ++i) {
    const Failure& failure = result.failures[i];

    if (i >= kFailuresShown && is_in(failure.seen.verdict, shown)) {
      more.push_back(one_line(failure.id));
      continue;
    }
    shown |= bit(failure.seen.verdict);
    text += fmt::format("{}  {}  {}\n\n{}\n", problem,
                        tinted(one_line(result.solver), Tint::Bold, colour),
                        tinted(headline(failure), Tint::Red, colour), particulars(failure));
  }
  return more.empty() ? text : text + field("also fails", abridge(join(more, " "), 1, 1000));
}

// The solver's board goes beside the expected one, with a * on each cell that differs.
std::string boards_text(const Step& step) {
  Board both = step.expected;
  for (std::size_t row = 0; row < step.actual.size(); ++row) {
    both[row].emplace_back(row == 0 ? "  got:" : "|");
    for (std::size_t i = 0; i < step.actual[row].size(); ++i)
      both[row].push_back((step.actual[row][i] == step.expected[row][i] ? "" : "*") +
                          step.actual[row][i]);
  }
  std::string text;
  for (const std::string& line : align(both, true)) text += "    " + printable(line) + "\n";
  return text;
}

}  // namespace

std::string as_text(const ProblemReport& report, bool colour) {
  const std::string problem =
      one_line(report.problem) +
      (report.profile == "default" ? "" : " (" + one_line(report.profile) + ")");
  std::size_t width = 0;
  for (const SolverResult& result : report.results)
    width = std::max(width, result.failures.empty() ? result.solver.size() : 0);
  std::string text;
  for (const SolverResult& result : report.results) {
    if (result.failures.empty()) {
      text += fmt::format(
          "{}  {:<{}}  {}\n", problem, one_line(result.solver), width,
          tinted(headline(result), result.error.empty() ? Tint::Green : Tint::Yellow, colour));
    } else {
      text += (text.empty() || text.ends_with("\n\n") ? "" : "\n") +
              failures_text(problem, result, colour);
    }
    text += field("rests on", evidence_of(result));
    for (const std::string& warning : result.warnings) text += field("warning", printable(warning));
    for (const std::string& note : notes_of(result)) text += field("note", printable(note));
  }
  if (report.worst)
    text += field("slowest", fmt::format("{}, {}\n{}", printable(report.worst->shape),
                                         counted(report.worst->tokens, "token"),
                                         abridge(report.worst->text, 5))) +
            field("written to", printable(report.worst->file));
  for (const auto& [label, line] : describe(report)) text += field(label, line);
  for (const std::string& warning : report.warnings) text += field("warning", printable(warning));
  for (const std::string& note : report.notes) text += field("note", printable(note));
  return report.speed ? text + "\n" + report.speed->text() : text;
}

std::string as_text(const ExplainedCase& explained, bool colour) {
  const Explanation& explanation = explained.explanation;
  std::string text = tinted(one_line(explained.title), Tint::Bold, colour) + "\n\n" +
                     field("input", abridge(explained.labelled_input, 40));
  if (explained.expected)
    text += field("expected", trim(*explained.expected).empty() ? "(nothing)"
                                                                : abridge(*explained.expected, 12));
  if (explained.actual)
    text += field("got",
                  trim(*explained.actual).empty() ? "(nothing)" : abridge(*explained.actual, 12));
  const auto whole = [](const std::string& all) {
    return printable(all.substr(0, all.find_last_not_of('\n') + 1));
  };
  text += field("dialogue", whole(explained.dialogue)) +
          field("stack", stack_text(explained.backtrace)) +
          field("stderr", whole(explained.errors));
  text += field("legend", printable(explanation.legend));
  std::size_t skipped = 0;
  for (std::size_t i = 0; i < explanation.steps.size(); ++i) {
    const Step& step = explanation.steps[i];
    if (i >= kStepsShown && !step.departs && i + 1 < explanation.steps.size()) {
      ++skipped;
      continue;
    }
    if (skipped > 0)
      text += fmt::format("\n  ({} left out; --html has them)\n",
                          counted(std::exchange(skipped, 0), "step"));
    text += "\n  " + tinted(printable(step.title), Tint::Bold, colour) +
            (step.departs ? tinted("  <- " + departure_of(step), Tint::Red, colour) : "") + "\n" +
            boards_text(step);
    for (const std::string& note : step.notes) text += "    " + printable(note) + "\n";
  }
  if (!explanation.summary.empty()) text += "\n";
  for (const std::string& line : explanation.summary)
    text += "  " + replace_all(abridge(line, 14, 400), "\n", "\n    ") + "\n";
  return text;
}

}  // namespace crosscheck
