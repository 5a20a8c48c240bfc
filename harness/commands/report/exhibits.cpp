#include "harness/commands/report/exhibits.hpp"

#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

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

}  // namespace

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

void add_clues(Element parent, const Failure& failure) {
  for (const auto& [label, text] :
       {std::pair("dialogue", last_lines(failure.seen.dialogue, 39)),
        {"stack", stack_text(failure.clues.backtrace)},
        {"standard error", errors_text(failure)},
        {"a similar input, on which it is right",
         failure.clues.near_pass ? failure.clues.near_pass->text : ""}}) {
    if (!text.empty()) add_block(parent, label, text, false);
  }
}

}  // namespace crosscheck
