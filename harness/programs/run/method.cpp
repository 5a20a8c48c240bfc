#include "harness/programs/run/method.hpp"

#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

// Tells the brackets, commas and quotes of a value from the characters of its items.
void scan(std::string_view value, auto on_mark, auto on_character) {
  bool quoted = false;
  for (std::size_t i = 0; i < value.size(); ++i) {
    const char c = value[i];
    quoted ^= c == '"';
    if (c == '\\' && i + 1 < value.size()) {
      ++i;
      on_character(value[i] == 'n' ? '\n' : value[i]);
    } else if (c == '"' || (!quoted && (c == '[' || c == ']' || c == ','))) {
      on_mark(c);
    } else {
      on_character(c);
    }
  }
}

}  // namespace

void read_returned(const Method& method, Observation& seen) {
  if (seen.answer == "\x1e") {
    seen.answer.clear();
    if (seen.verdict != Verdict::Passed) return;
    seen.verdict = Verdict::Crash;
    seen.detail = "it ended the process, and so returned nothing";
  }
  const std::vector<std::string_view> lines = split_lines(seen.answer);
  if (!seen.answer.starts_with('\x1e') || lines.size() != 2) return;
  seen.returned = Returned{std::string(lines[0].substr(1)), std::string(lines[1])};
  std::optional<Item> arguments = method.answer ? item_of(seen.returned->arguments) : std::nullopt;
  if (arguments && method.answer && *method.answer < arguments->items.size()) {
    Item& answer = arguments->items[*method.answer];
    const std::size_t length = std::strtoull(seen.returned->value.c_str(), nullptr, 10);
    if (method.cut_to_result && length > answer.items.size())
      answer.items.push_back({Item::Kind::Text, "and it returns " + seen.returned->value});
    if (method.cut_to_result && length < answer.items.size()) answer.items.resize(length);
    seen.returned = Returned{json_of(answer), ""};
  }
  seen.answer = text_of(seen.returned->answer());
}

std::optional<Item> item_of(std::string_view value) {
  try {
    std::size_t at = 0;
    return read_item(value, at);
  } catch (const BadNotation&) {
    return std::nullopt;
  }
}

std::string text_of(std::string_view value) {
  std::string text;
  char last = 0;
  scan(
      value,
      [&](char mark) {
        text += mark != ',' ? "" : last == ']' ? "\n" : " ";
        last = mark;
      },
      [&](char c) {
        text += c;
        last = 0;
      });
  return text + "\n";
}

std::string token_kinds(std::string_view value, const std::string& separators) {
  std::string kinds;
  bool quoted = false;
  bool in_token = false;
  scan(
      value,
      [&](char mark) {
        quoted ^= mark == '"';
        in_token &= mark != ',';
      },
      [&](char c) {
        const bool is_part = !is_space(c) && !separators.contains(c);
        if (is_part && !in_token) kinds += quoted ? kOfString : kOfNumber;
        in_token = is_part;
      });
  return kinds;
}

std::string shape_of(std::string_view value) {
  std::string shape;
  scan(
      value, [&](char mark) { shape += mark; },
      [&](char c) {
        if (is_space(c) || !shape.ends_with('.')) shape += is_space(c) ? c : '.';
      });
  return shape;
}

}  // namespace crosscheck
