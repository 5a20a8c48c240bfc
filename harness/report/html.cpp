// The page. It is complete without its script, which adds the copy buttons and the stepping.
#include <fmt/format.h>

#include "harness/report/markup.hpp"
#include "harness/report/report.hpp"
#include "harness/report/speed_plot.hpp"
#include "harness/support/resources.hpp"

namespace crosscheck {
namespace {

using Element = pugi::xml_node;

constexpr std::size_t kMostCopied = std::size_t{1} << 20;
constexpr std::size_t kFailuresOnPage = 10;

void add_block(Element parent, const std::string& label, const std::string& text, bool copy) {
  Element block = add(parent, "div", "", {{"class", "block"}});
  Element head = add(block, "div", "", {{"class", "label"}});
  add(head, "span", label);
  const bool whole = copy && text.size() <= kMostCopied;
  if (whole)
    add(head, "button", "Copy",
        {{"class", "copy"}, {"type", "button"}, {"aria-label", "Copy " + label}});
  add(add(block, "pre", "", {{"tabindex", "0"}}), "code",
      whole                ? text
      : trim(text).empty() ? "(nothing)"
                           : abridge(text, 40, 400));
}

void add_list(Element parent, const std::vector<std::string>& lines, const char* kind) {
  if (lines.empty()) return;
  Element list = add(parent, "ul", "", {{"class", kind}});
  for (const std::string& line : lines) add(list, "li", line);
}

void add_board(Element parent, const char* caption, const Board& board, const Board& reference) {
  if (board.empty()) return;
  Element table = add(add(parent, "div", "", {{"class", "scroll"}, {"tabindex", "0"}}), "table", "",
                      {{"class", "board"}});
  add(table, "caption", caption);
  for (std::size_t row = 0; row < board.size(); ++row) {
    Element line = add(table, "tr");
    for (std::size_t i = 0; i < board[row].size(); ++i) {
      const std::string& text = board[row][i];
      const bool differs = !reference.empty() && reference[row][i] != text;
      add(line, row == 0 || i == 0 ? "th" : "td", text,
          {{"class", differs       ? "differs"
                     : text == "·" ? "empty"
                                   : ""}});
    }
  }
}

// `alone` when it is not inside a failure, which shows the case and its answers already.
void add_explained(Element parent, const ExplainedCase& explained, bool alone) {
  const Explanation& explanation = explained.explanation;
  Element section = add(parent, "section", "", {{"class", alone ? "card exhibit" : "exhibit"}});
  add(section, "h3", alone ? explained.title : "What happens on this input");
  add_list(section, explanation.summary, "summary");
  Element columns = add(section, "div", "", {{"class", "columns"}});
  if (alone || explanation.steps.empty())
    add_block(columns, "labelled input", explained.labelled_input, false);
  if (alone && explained.expected) add_block(columns, "expected", *explained.expected, false);
  if (alone && explained.actual) add_block(columns, "actual", *explained.actual, false);
  Element steps = add(section, "div", "", {{"class", "steps"}, {"tabindex", "0"}});
  for (const Step& step : explanation.steps) {
    Element node = add(steps, "div", "", {{"class", step.departs ? "step departs" : "step"}});
    add(node, "h4", step.title + (step.departs ? " · ✗ " + departure_of(step) : ""));
    Element boards = add(node, "div", "", {{"class", "columns"}});
    add_board(boards, "the oracle's board", step.expected, step.actual);
    add_board(boards, "the solver's board", step.actual, step.expected);
    add_list(node, step.notes, "notes");
  }
  if (!explanation.legend.empty()) add(section, "p", explanation.legend, {{"class", "quiet"}});
}

void add_failure(Element parent, const SolverResult& result, const Failure& failure,
                 const std::optional<ExplainedCase>& explained) {
  Element card = add(parent, "section", "", {{"class", "card failure"}});
  add(card, "h3", result.solver + ": " + headline(failure));
  Element columns = add(card, "div", "", {{"class", "columns"}});
  add_block(columns, "input", failure.text, true);
  if (!failure.pasted.empty()) add_block(card, "as a call", failure.pasted, true);
  if (failure.seen.expected) add_block(columns, "expected", *failure.seen.expected, false);
  add_block(columns, "actual", failure.seen.answer, false);
  if (!failure.seen.detail.empty()) add_block(card, "because", failure.seen.detail, false);
  if (failure.slowness) add_block(card, "why it is slow", slowness_text(*failure.slowness), false);
  if (failure.original)
    add_block(card, "the original, from " + failure.original->name, failure.original->text, true);
  if (!failure.reproduce.empty()) add_block(card, "reproduce", failure.reproduce, true);
  add_list(card, failure.notes, "notes");
  if (explained) add_explained(card, *explained, false);
}

void add_verdicts(Element parent, const ProblemReport& problem) {
  if (problem.results.empty()) return;
  Element table = add(parent, "table", "", {{"class", "verdicts"}});
  Element head = add(table, "tr");
  for (const char* title : {"Solver", "Verdict", "Details"}) add(head, "th", title);
  for (const SolverResult& result : problem.results) {
    const std::string status = result.status();
    Element row = add(table, "tr");
    add(add(row, "td"), "code", result.solver);
    add(row, "td",
        (status == "passed"   ? "✓ "
         : status == "failed" ? "✗ "
                              : "! ") +
            status,
        {{"class", status}});
    Element details = add(row, "td", headline(result));
    if (const std::string evidence = evidence_of(result); !evidence.empty())
      add_list(details, {evidence}, "notes");
    add_list(details, result.warnings, "warnings");
    add_list(details, result.notes, "notes");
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
  if (problem.speed) add_speed(parent, *problem.speed);
  bool failed = false;
  for (const SolverResult& result : problem.results) {
    failed |= !result.failures.empty();
    for (std::size_t i = 0; i < std::min(result.failures.size(), kFailuresOnPage); ++i)
      add_failure(parent, result, result.failures[i],
                  problem.explained ? problem.explained : result.failures[i].explained);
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
  pugi::xml_document document;
  Element main = add(document, "main");
  add(main, "h1", "crosscheck " + report.command);
  add(main, "p", (report.status() == kAgreed ? "✓ " : "✗ ") + verdict_of(report),
      {{"class", report.status() == kAgreed ? "overall good" : "overall bad"}});
  if (report.seeded) add(main, "p", fmt::format("seed {}", report.seed), {{"class", "quiet"}});
  for (const ProblemReport& problem : report.problems) add_problem(main, problem);
  std::string page(resource("page/page.html"));
  page = replace_all(page, "crosscheck report",
                     fmt::format("crosscheck {} · {}", report.command, verdict_of(report)));
  page = replace_all(page, "/* style */", resource("page/page.css"));
  page = replace_all(page, "/* script */", resource("page/page.js"));
  return replace_all(page, "<main></main>",
                     markup_text(document, pugi::format_raw | pugi::format_no_declaration |
                                               pugi::format_no_empty_element_tags));
}

}  // namespace crosscheck
