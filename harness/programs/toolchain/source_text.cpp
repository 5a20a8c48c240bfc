#include "harness/programs/toolchain/source_text.hpp"

#include <algorithm>

#include "harness/core/support/encoding.hpp"
#include "harness/core/support/text.hpp"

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
  return has_any(text, {"class Solution"}) ? without_comments(text, language.line_comment) : text;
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

std::optional<Preamble> preamble_of(const std::string& source, std::string_view header) {
  Preamble preamble{"", source};
  std::string_view text = source;
  const auto skip = [&](std::initializer_list<std::string_view> parts) {
    std::string_view rest = text;
    for (const std::string_view part : parts) {
      if (!(rest = trim(rest)).starts_with(part)) return false;
      rest.remove_prefix(part.size());
    }
    text = rest;
    return true;
  };
  const auto place = [&] { return static_cast<std::size_t>(text.data() - source.data()); };
  std::size_t first_pragma = 0;
  while (true) {
    text = trim(text);
    const std::size_t start = place();
    const bool is_pragma = skip({"#", "pragma", "GCC", "optimize"}) ||
                           skip({"#", "pragma", "GCC", "target"}) ||
                           skip({"#", "pragma", "comment"});
    const bool is_block = !is_pragma && text.starts_with("/*");
    if (!is_pragma && !is_block && !text.starts_with("//")) break;
    const std::size_t end = is_block ? text.find("*/", 2) : text.find('\n');
    // A backslash carries a line on to the next, and so may a comment that opens on it.
    if (end == std::string_view::npos || trim(text.substr(0, end)).ends_with('\\') ||
        (is_pragma && has_any(text.substr(0, end), {"/*"})))
      return std::nullopt;
    text.remove_prefix(end + (is_block ? 2 : 1));
    if (is_pragma && preamble.pragmas.empty()) first_pragma = start;
    if (is_pragma) preamble.pragmas += source.substr(start, place() - start);
  }
  const std::size_t include = place();
  if (!skip({"#", "include", "<", header, ">"})) return std::nullopt;
  if (preamble.pragmas.empty()) return preamble;
  // One line break moves with it, so every later line keeps its number.
  const std::size_t end = source.find('\n', place());
  if (end == std::string::npos || !trim(source.substr(place(), end - place())).empty())
    return std::nullopt;
  const auto at = [&](std::size_t offset) {
    return preamble.header_first.begin() + static_cast<std::ptrdiff_t>(offset);
  };
  std::rotate(at(first_pragma), at(include), at(end + 1));
  return preamble;
}

bool lacks_definition(const std::string& text, const std::string& name) {
  std::string code = without_comments(text, "//");
  std::erase_if(code, is_space);
  return has_any(code, {name}) && !has_any(code, {"struct" + name + "{", "class" + name + "{"});
}

std::string mark_of_reading(const std::string& text, const Language& language) {
  const std::string code = evidence_of_style(text, language);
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
