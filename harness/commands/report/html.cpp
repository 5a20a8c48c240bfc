// The page of a whole run.
#include <fmt/format.h>

#include "harness/commands/report/exhibits.hpp"
#include "harness/core/report/plot.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kFailuresOnPage = 10;

void add_failure(Element parent, const SolverResult& result, const Failure& failure,
                 const std::optional<ExplainedCase>& explained) {
  Element card = add(parent, "section", "", {{"class", "card failure"}});
  add(card, "h3", result.solver + ": " + headline(failure));
  Element columns = add(card, "div", "", {{"class", "columns"}});
  add_block(columns, "input", failure.text, true);
  if (!failure.pasted.empty()) add_block(card, "as a call", failure.pasted, true);
  if (failure.seen.expected) add_block(columns, "expected", *failure.seen.expected, false);
  if (failure.seen.dialogue.empty()) add_block(columns, "actual", failure.seen.answer, false);
  if (!failure.seen.detail.empty()) add_block(card, "because", failure.seen.detail, false);
  add_list(card, failure.standing.departures, "warnings");
  add_clues(card, failure);
  if (failure.clues.slowness)
    add_block(card, "why it is slow", slowness_text(*failure.clues.slowness), false);
  if (failure.standing.original)
    add_block(card, "the original, from " + failure.standing.original->name,
              failure.standing.original->text, true);
  if (!failure.rerun.reproduce.empty()) add_block(card, "reproduce", failure.rerun.reproduce, true);
  add_list(card, failure.notes, "notes");
  if (explained) add_explained(card, *explained, false);
}

void add_verdicts(Element parent, const ProblemReport& problem) {
  if (problem.results.empty()) return;
  Element table = add(parent, "table", "", {{"class", "verdicts"}});
  Element head = add(table, "tr");
  for (const char* title : {"Solver", "Verdict", "Details"}) add(head, "th", title);
  for (const SolverResult& result : problem.results) {
    const std::string status = name_of(result.status());
    Element row = add(table, "tr");
    add(add(row, "td"), "code", result.solver);
    add(row, "td",
        (result.passed()                     ? "✓ "
         : result.status() == Status::Failed ? "✗ "
                                             : "! ") +
            status,
        {{"class", status}});
    Element details = add(row, "td", headline(result));
    if (const std::string evidence = evidence_of(result); !evidence.empty())
      add_list(details, {evidence}, "notes");
    add_list(details, result.warnings, "warnings");
    add_list(details, notes_of(result), "notes");
  }
}

void add_problem(Element parent, const ProblemReport& problem) {
  add(parent, "h2", fmt::format("{} · {} profile", problem.problem, problem.profile));
  if (!problem.where.empty())
    add(add(parent, "p", "Only inputs where ", {{"class", "where"}}), "code",
        join(problem.where, " and "));
  add_list(parent, problem.warnings, "warnings");
  for (const std::string& error : problem.errors)
    add_block(add(parent, "section", "", {{"class", "card failure"}}), "error", error, false);
  add_verdicts(parent, problem);
  if (problem.speed)
    add_speed(parent, *problem.speed,
              problem.speed->unit == "size" ? "size of the input, in tokens"
                                            : "greatest value in the input");
  bool failed = false;
  for (const SolverResult& result : problem.results) {
    failed |= !result.failures.empty();
    for (std::size_t i = 0; i < std::min(result.failures.size(), kFailuresOnPage); ++i)
      add_failure(parent, result, result.failures[i],
                  problem.explained ? problem.explained : result.failures[i].clues.explained);
    if (result.failures.size() > kFailuresOnPage) {
      add(parent, "p",
          fmt::format("{} of {} left out of this page; --json has them all.",
                      counted(result.failures.size() - kFailuresOnPage, "more failure"),
                      result.solver),
          {{"class", "left-out"}});
    }
  }
  if (problem.explained && !failed) add_explained(parent, *problem.explained, true);
  const auto lines = describe(problem);
  if (lines.empty() && problem.notes.empty()) return;
  Element card = add(parent, "section", "", {{"class", "card"}});
  add(card, "h3", "What the run covered");
  Element list = add(card, "dl");
  for (const auto& [label, text] : lines) {
    add(list, "dt", label);
    add(list, "dd", text);
  }
  add_list(card, problem.notes, "notes");
}

}  // namespace

std::string as_html(const Report& report) {
  Markup document{"main"};
  Element main = &document;
  add(main, "h1", "crosscheck " + report.command);
  add(main, "p", (report.status() == kAgreed ? "✓ " : "✗ ") + verdict_of(report),
      {{"class", report.status() == kAgreed ? "overall good" : "overall bad"}});
  if (report.seeded) add(main, "p", fmt::format("seed {}", report.seed), {{"class", "quiet"}});
  for (const ProblemReport& problem : report.problems) add_problem(main, problem);
  return page_of(report.command + " · " + verdict_of(report), document);
}

}  // namespace crosscheck
