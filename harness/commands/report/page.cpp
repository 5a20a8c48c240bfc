#include "harness/commands/report/page.hpp"

#include "harness/core/support/resources.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kMostCopied = std::size_t{1} << 20;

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

std::string page_of(const std::string& title, const pugi::xml_document& document) {
  std::string page(resource("page/page.html"));
  page = replace_all(page, "crosscheck report", "crosscheck " + title);
  page = replace_all(page, "/* style */", resource("page/page.css"));
  page = replace_all(page, "/* script */", resource("page/page.js"));
  return replace_all(page, "<main></main>",
                     markup_text(document, pugi::format_raw | pugi::format_no_declaration |
                                               pugi::format_no_empty_element_tags));
}

}  // namespace crosscheck
