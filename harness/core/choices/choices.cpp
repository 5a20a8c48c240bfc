#include "harness/core/choices/choices.hpp"

#include <charconv>

namespace crosscheck {

Choices no_choices(int size) {
  Choices choices;
  make_root(choices, size);
  return choices;
}

void resize(Choices& choices, int size) {
  choices[0].bits = size;
  for (Choice& choice : choices) {
    if (choice.kind != Choice::Kind::Length) continue;
    const Wide length = choice.value();
    choice.most = size;
    choice.set(length);
  }
}

Place end_of(const Choices& choices, Place node) {
  Place end = node + 1;
  while (end < choices.size() && choices[end].depth > choices[node].depth) ++end;
  return end;
}

Place parent_of(const Choices& choices, Place node) {
  Place parent = node;
  while (parent > 0 && choices[parent].depth >= choices[node].depth) --parent;
  return parent;
}

std::vector<Place> children_of(const Choices& choices, Place node) {
  std::vector<Place> children;
  for (Place at = node + 1; at < choices.size() && choices[at].depth > choices[node].depth; ++at) {
    if (choices[at].depth == choices[node].depth + 1) children.push_back(at);
  }
  return children;
}

Choices part_of(const Choices& choices, Place from, Place to, std::uint32_t depth) {
  Choices part(choices.data() + from, choices.data() + to);
  for (Choice& choice : part) choice.depth += depth - choices[from].depth;
  return part;
}

void replace(Choices& choices, Place from, Place to, const Choices& with) {
  const auto at = [&](Place place) { return choices.begin() + static_cast<std::ptrdiff_t>(place); };
  choices.insert(choices.erase(at(from), at(to)), with.begin(), with.end());
}

void clear(Choices& choices, Place node) {
  replace(choices, node + 1, end_of(choices, node), {});
  choices[node] = {.depth = choices[node].depth};
}

std::string text_of(const Choices& choices, Place node) {
  std::string text;
  const Place end = end_of(choices, node);
  for (Place at = node; at < end; ++at) {
    const Choice& choice = choices[at];
    const auto bits =
        choice.has_known_range() ? static_cast<std::uint64_t>(choice.value()) : choice.bits;
    const std::uint32_t next = at + 1 < end ? choices[at + 1].depth : choices[node].depth;
    if (choice.kind != Choice::Kind::Group)
      text +=
          choice.least < 0 ? std::to_string(static_cast<std::int64_t>(bits)) : std::to_string(bits);
    else if (next <= choice.depth)
      text += "()";
    if (next > choice.depth)
      text += '(';
    else
      text.append(choice.depth - next, ')').append(at + 1 < end ? " " : "");
  }
  return text;
}

std::optional<Choices> parse_choices(std::string_view text, std::uint32_t depth) {
  Choices choices;
  const std::uint32_t top = depth;
  const auto takes = [&](char mark) {
    const bool found = text.starts_with(mark);
    text.remove_prefix(found ? 1 : 0);
    return found;
  };
  do {
    Choice& choice = choices.emplace_back(Choice{.depth = depth});
    if (!text.starts_with('(')) {
      const bool negative = takes('-');
      const auto [end, error] = std::from_chars(text.begin(), text.end(), choice.bits);
      if (error != std::errc()) return std::nullopt;
      text.remove_prefix(end - text.begin());
      choice = {negative ? 0 - choice.bits : choice.bits, 0, UINT64_MAX, depth, Choice::Kind::Raw};
    }
    if (takes('(') && !takes(')')) {
      ++depth;
      continue;
    }
    while (depth > top && takes(')')) --depth;
    if (depth > top && !takes(' ')) return std::nullopt;
  } while (depth > top);
  if (top == 0) choices[0] = no_choices(static_cast<int>(choices[0].bits & INT32_MAX))[0];
  return text.empty() ? std::optional(std::move(choices)) : std::nullopt;
}

}  // namespace crosscheck
