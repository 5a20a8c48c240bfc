#include "harness/core/report/page.hpp"

#include "crosscheck/files.hpp"
#include "harness/core/support/text.hpp"

crosscheck::Files crosscheck_page_files();

namespace crosscheck {
namespace {

constexpr std::size_t kMostCopied = std::size_t{1} << 20;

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

void add_rows(Element parent, const std::vector<std::vector<std::string>>& rows) {
  Element table = add(add(parent, "div", "", {{"class", "scroll"}, {"tabindex", "0"}}), "table", "",
                      {{"class", "times"}});
  for (const auto& row : rows) {
    Element line = add(table, "tr");
    for (const std::string& cell : row) add(line, &row == rows.data() ? "th" : "td", cell);
  }
}

std::string page_of(const std::string& title, const Markup& main) {
  const Files files = crosscheck_page_files();
  std::string page(find_file(files, "page.html"));
  page = replace_all(page, "crosscheck report", "crosscheck " + title);
  page = replace_all(page, "/* style */", find_file(files, "page.css"));
  page = replace_all(page, "/* script */", find_file(files, "page.js"));
  return replace_all(page, "<main></main>", main.html());
}

}  // namespace crosscheck
