#include "harness/description/input/notation.hpp"

#include <fmt/format.h>

#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

constexpr int kMostDepth = 64;

struct ItemReader {
  std::string_view text;
  std::size_t& at;

  char peek() {
    while (at < text.size() && is_space(text[at])) ++at;
    return at < text.size() ? text[at] : '\0';
  }

  [[noreturn]] void expected(std::string_view wanted) const {
    throw BadNotation{
        at, fmt::format("expected {}, found {}", wanted,
                        at < text.size() ? quote(text.substr(at, std::min<std::size_t>(
                                                                     12, text.find('\n', at) - at)))
                                         : "the end of the input")};
  }

  Item item(int depth) {
    const char first = peek();
    Item found{.offset = at};
    if (first == '[') return list(depth);
    if (first == '"' || first == '\'') return quoted(first);
    const std::size_t end = std::min(text.find_first_of(",[]= \t\n\"", at), text.size());
    if (end == at) expected("a value");
    found.text = text.substr(at, end - at);
    at = end;
    return found;
  }

  Item list(int depth) {
    if (depth == kMostDepth) throw BadNotation{at, "this is nested too deeply"};
    Item found{.kind = Item::Kind::List, .offset = at++};
    while (peek() != ']') {
      found.items.push_back(item(depth + 1));
      if (peek() != ',' && peek() != ']') expected("',' or ']'");
      if (peek() == ',') ++at;
    }
    ++at;
    return found;
  }

  Item quoted(char mark) {
    Item found{.kind = Item::Kind::Text, .offset = at++};
    for (; at < text.size() && text[at] != mark && text[at] != '\n'; ++at) {
      const bool escaped = text[at] == '\\' && at + 1 < text.size();
      at += escaped ? 1 : 0;
      if (escaped && std::isalnum(text[at] & 0xff) != 0 && text[at] != 'n')
        throw BadNotation{at - 1, "unknown escape " + quote(text.substr(at - 1, 2))};
      found.text += escaped && text[at] == 'n' ? '\n' : text[at];
    }
    if (at >= text.size() || text[at++] != mark)
      throw BadNotation{found.offset, "this string is never closed"};
    return found;
  }
};

}  // namespace

Item read_item(std::string_view text, std::size_t& at) { return ItemReader{text, at}.item(0); }

void write_text(std::string_view text, std::string& json) {
  json += '"';
  for (const char c : text) {
    if (c == '"' || c == '\\' || c == '\n') json += '\\';
    json += c == '\n' ? 'n' : c;
  }
  json += '"';
}

std::string json_of(const Item& item) {
  if (item.kind == Item::Kind::Word) return item.text;
  std::string json;
  if (item.kind == Item::Kind::Text) write_text(item.text, json);
  for (const Item& inner : item.items) json += (json.empty() ? "" : ",") + json_of(inner);
  return item.kind == Item::Kind::List ? "[" + json + "]" : json;
}

}  // namespace crosscheck
