#include "harness/toolchain/source_text.hpp"

#include <algorithm>

#include "harness/support/encoding.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

// Near enough for a guess: what follows a quote on its line is always kept.
std::string without_comments(std::string_view text, std::string_view mark) {
  std::string code;
  bool in_block = false;
  for (const std::string_view line : split_lines(text)) {
    in_block |= mark == "//" && trim(line).starts_with("/*");
    const std::size_t from = in_block ? line.find("*/") : 0;
    in_block = from == std::string_view::npos;
    const std::string_view rest = in_block ? "" : line.substr(from);
    code += rest.substr(
        0, rest.find(mark) < rest.find_first_of("\"'`") ? rest.find(mark) : rest.size());
    code += '\n';
  }
  return code;
}

// Without a class Solution there is little else to go by, so then comments count too.
std::string evidence_of_style(const std::string& text, const Language& language) {
  return has_any(text, {"class Solution"})
             ? without_comments(text, language.support == "python" ? "#" : "//")
             : text;
}

}  // namespace

std::string utf8_source(const std::string& bytes) {
  std::string text = decode_source(bytes);
  const std::size_t mark = text.find("coding");
  const bool declared = text.starts_with('#') && mark < text.find('\n', text.find('\n') + 1) &&
                        mark != std::string::npos;
  if (declared && !is_utf8(bytes)) text.replace(mark, 6, "saved as");
  return text;
}

bool starts_by_including(std::string_view text, std::string_view header) {
  while ((text = trim(text)).starts_with("//") || text.starts_with("/*")) {
    const std::size_t end = text[1] == '/' ? text.find('\n') : text.find("*/", 2);
    // A backslash carries a comment on to the next line.
    if (end == std::string_view::npos || trim(text.substr(0, end)).ends_with('\\')) return false;
    text.remove_prefix(end + (text[1] == '/' ? 1 : 2));
  }
  for (const std::string_view part : {std::string_view("#"), {"include"}, {"<"}, header, {">"}}) {
    if (!text.starts_with(part)) return false;
    text = trim(text.substr(part.size()));
  }
  return true;
}

bool lacks_definition(const std::string& text, const std::string& name) {
  std::string code = without_comments(text, "//");
  std::erase_if(code, is_space);
  return has_any(code, {name}) && !has_any(code, {"struct" + name + "{", "class" + name + "{"});
}

std::string mark_of_reading(const std::string& text, const Language& language) {
  const std::string code = evidence_of_style(text, language);
  const auto is_name_part = [](char c) { return std::isalnum(c & 0xff) != 0 || c == '_'; };
  for (const std::string& mark : language.reads_input) {
    for (std::size_t at = code.find(mark); at != std::string::npos; at = code.find(mark, at + 1)) {
      if (at == 0 || !is_name_part(mark[0]) || !is_name_part(code[at - 1])) return mark;
    }
  }
  return "";
}

bool looks_like_method(const std::string& text, const Language& language,
                       const std::string& method) {
  return has_any(evidence_of_style(text, language), {method}) &&
         mark_of_reading(text, language).empty();
}

}  // namespace crosscheck
