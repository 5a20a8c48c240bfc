#include "harness/description/language/literals.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

bool is_alphanumeric(char c) { return std::isalnum(c & 0xff) != 0; }

std::string from_to(char first, char last) {
  std::string all;
  for (int code = first & 0xff; code <= (last & 0xff); ++code) all += static_cast<char>(code);
  return all;
}

// What stands between the marks, with its backslashes still in it.
std::string enclosed(const Snippet& snippet, std::size_t& at, std::string_view opener,
                     std::string_view closer) {
  const std::string& text = snippet.text;
  const std::size_t start = at + opener.size();
  std::size_t end = start;
  for (; text.compare(end, closer.size(), closer) != 0; ++end) {
    if (text[end] == '\\') ++end;
    if (end >= text.size() || (text[end] & 0xff) < ' ')
      fail_at(snippet, at, "this is never closed",
              fmt::format("end it with {} on the same line", closer));
  }
  at = end + closer.size();
  return text.substr(start, end - start);
}

[[noreturn]] void fail_escape(const Snippet& snippet, std::size_t offset) {
  fail_at(snippet, offset, "unknown escape " + quote(snippet.text.substr(offset, 2)),
          R"(write the character itself, and a backslash as \\; a class also knows \d, \w and \s)");
}

void check_range(const Snippet& snippet, std::size_t offset, char first, char last, char next) {
  if (last < first)
    fail_at(snippet, offset, "this range runs backwards", "write a minus sign last, as in [+*-]");
  if ((first == '+' || first == '*') && !is_alphanumeric(last))
    fail_at(snippet, offset, "this minus sign makes a range", "write it last, as in [+*/-]");
  if (is_alphanumeric(first) && is_alphanumeric(last) &&
      !std::ranges::all_of(from_to(first, last), is_alphanumeric))
    fail_at(snippet, offset, "this range takes in punctuation",
            "write each part, as in [0-9A-Za-z]");
  if (std::isdigit(last) != 0 && std::isdigit(next & 0xff) != 0 && next <= last &&
      (first != '1' || last != '9'))
    fail_at(snippet, offset, "a class holds single characters, not numbers",
            "for a number, write 1 <= x <= 10");
}

// Whether a class reads as items with a separator between them, as [L,R] does and [a-z,.] does not.
bool is_list(const std::string& written, char separator) {
  bool punctuation = false;
  bool symbol = false;
  std::size_t parts = 0;
  for (std::size_t start = 0; start <= written.size(); ++parts) {
    const std::size_t end = std::min(written.find(separator, start), written.size());
    const std::string_view part = trim(std::string_view(written).substr(start, end - start));
    if (part == "\\" || (part.size() != 1 && !(part.size() == 3 && part[1] == '-'))) return false;
    (part.find_first_of(".!?;:'_") == 0 ? punctuation : symbol) |= part.size() == 1;
    start = end + 1;
  }
  return parts > 2 || (parts == 2 && (symbol || !punctuation));
}

void refuse_other_notations(const Snippet& snippet, std::size_t offset,
                            const std::string& written) {
  const bool quotes = std::ranges::count(written, '"') > 1 ||
                      std::ranges::count(written, '\'') > 1 || written.contains("“") ||
                      written.contains("‘");
  if (quotes || is_list(written, ',') || is_list(written, '|')) {
    fail_at(snippet, offset,
            "every character between the brackets is a member, quotes and commas too",
            R"(write [LR] or {"L", "R"}; to allow a comma or a bar, put it last)");
  }
  const bool arrows = written.find_first_of("vV") != std::string::npos &&
                      written.find_first_of("<>") != std::string::npos;
  if (written.starts_with('^') && written.size() > 1 && !arrows) {
    fail_at(
        snippet, offset + 1, "a class cannot be negated",
        R"(list what is allowed, add c != "#", or use matches(s, "[^#]*"); to allow ^ itself, put it last)");
  }
}

}  // namespace

std::string text_literal(std::string_view text) {
  return '"' + replace_all(replace_all(std::string(text), "\\", "\\\\"), "\"", "\\\"") + '"';
}

std::optional<std::string> scan_quoted(const Snippet& snippet, std::size_t& at,
                                       bool keep_backslashes) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kQuotes{
      {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"”", "”"}, {"‘", "’"}, {"’", "’"}}};
  for (const auto& [opener, closer] : kQuotes) {
    if (snippet.text.compare(at, opener.size(), opener) != 0) continue;
    const std::size_t start = at + opener.size();
    std::string written = enclosed(snippet, at, opener, closer);
    if (keep_backslashes) return written;
    std::string text;
    for (std::size_t i = 0; i < written.size(); ++i) {
      if (written[i] == '\\' && is_alphanumeric(written[++i])) fail_escape(snippet, start + i - 1);
      text += written[i];
    }
    return text;
  }
  return std::nullopt;
}

std::string scan_class(const Snippet& snippet, std::size_t& at) {
  const std::size_t start = at;
  const std::string written =
      replace_all(replace_all(enclosed(snippet, at, "[", "]"), "–", "-"), "−", "-");
  refuse_other_notations(snippet, start, written);
  std::string members;
  bool may_start_range = false;  // After a range or a class such as \d, a minus sign is a letter.
  for (std::size_t i = 0; i < written.size(); ++i) {
    const bool range = written[i] == '-' && may_start_range && i + 1 < written.size();
    if (range) ++i;
    const bool escaped = written[i] == '\\';
    const char c = written[i += escaped ? 1 : 0];
    const std::size_t offset = start + 1 + i;
    may_start_range = !range && !(escaped && is_alphanumeric(c));
    if ((c & 0x80) != 0)
      fail_at(snippet, offset, "a character class holds only ASCII",
              "list whole words instead: s in {\"...\"}");
    if (escaped && is_alphanumeric(c)) {
      if (range || (c != 'd' && c != 'w' && c != 's')) fail_escape(snippet, offset - 1);
      members += c == 's' ? " "
                          : from_to('0', '9') +
                                (c == 'w' ? from_to('a', 'z') + from_to('A', 'Z') + "_" : "");
    } else if (range) {
      check_range(snippet, offset, members.back(), c, written[i + 1]);
      members += from_to(members.back(), c);
    } else {
      members += c;
    }
  }
  return members;
}

}  // namespace crosscheck
