#include "harness/core/support/snippet.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/core/support/error.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {

std::vector<Snippet> snippets_of(const std::vector<std::string>& texts, const std::string& origin) {
  std::vector<Snippet> all;
  all.reserve(texts.size());
  for (const std::string& text : texts) all.push_back({text, origin});
  return all;
}

std::string spelled_out(const std::vector<Snippet>& snippets) {
  std::string text;
  for (const Snippet& snippet : snippets) text += (text.empty() ? "" : ", ") + snippet.text;
  return text;
}

void fail_at(const Snippet& snippet, std::size_t offset, const std::string& message,
             const std::string& hint) {
  const std::string_view text = snippet.text;
  const std::string_view before = text.substr(0, offset);
  const std::size_t start =
      std::max(before.rfind('\n') + 1, before.size() - std::min<std::size_t>(before.size(), 100));
  const std::size_t end = std::min(text.find('\n', before.size()), before.size() + 100);
  const auto shown = [](std::string_view part) { return replace_all(printable(part), "\t", " "); };
  const std::string left = shown(before.substr(start));
  const auto column =
      std::count_if(left.begin(), left.end(), [](char c) { return (c & 0xc0) != 0x80; });

  std::string place = snippet.origin;
  if (snippet.line > 0)
    place += fmt::format(":{}", snippet.line + std::count(before.begin(), before.end(), '\n'));
  throw UserError(fmt::format("{}: {}\n    {}\n    {}^\n  hint: {}", place, message,
                              shown(text.substr(start, end - start)), std::string(column, ' '),
                              hint));
}

}  // namespace crosscheck
