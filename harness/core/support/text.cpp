#include "harness/core/support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "harness/core/support/sequences.hpp"

namespace crosscheck {
namespace {

bool is_control(std::string_view character) {
  const auto first = static_cast<unsigned char>(character[0]);
  if (character.size() == 1)
    return (first < 0x20 && first != '\n' && first != '\t') || first == 0x7f;
  const bool c1 = first == 0xc2 && static_cast<unsigned char>(character[1]) < 0xa0;
  return c1 || character == "\xef\xbf\xbe" ||
         character == "\xef\xbf\xbf";  // XML forbids these two.
}

// The code of a character that draws nothing, or only a space, or else 0.
std::uint32_t invisible_code(std::string_view character) {
  constexpr std::array<std::pair<std::uint32_t, std::uint32_t>, 9> kRanges{{{0xa0, 0xa0},
                                                                            {0xad, 0xad},
                                                                            {0x61c, 0x61c},
                                                                            {0x2000, 0x200f},
                                                                            {0x2028, 0x202f},
                                                                            {0x205f, 0x206f},
                                                                            {0x3000, 0x3000},
                                                                            {0x3164, 0x3164},
                                                                            {0xfeff, 0xfeff}}};
  if (character.size() == 1) return 0;
  const std::uint32_t code = code_of(character);
  return std::ranges::any_of(
             kRanges, [&](auto range) { return range.first <= code && code <= range.second; })
             ? code
             : 0;
}

std::string_view first_bytes(std::string_view text, std::size_t width) {
  if (text.size() <= width) return text;
  for (int back = 0; back < 3 && width > 0 && (text[width] & 0xc0) == 0x80; ++back) --width;
  return text.substr(0, width);
}

bool same_in_any_case(char a, char b) { return (a | 0x20) == (b | 0x20); }

}  // namespace

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> split_at(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;
       text.remove_prefix(end + 1))
    parts.push_back(text.substr(0, end));
  parts.push_back(text);
  return parts;
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines = split_at(text, '\n');
  if (lines.back().empty()) lines.pop_back();
  return lines;
}

std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> words;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t start = at;
    while (at < text.size() && !is_space(text[at])) ++at;
    if (at > start) words.push_back(text.substr(start, at - start));
  }
  return words;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (&part != parts.data()) text += separator;
    text += part;
  }
  return text;
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
  std::size_t at = text.find(from);
  if (at == std::string::npos) return text;
  std::string replaced;
  std::size_t done = 0;
  for (; at != std::string::npos; at = text.find(from, done = at + from.size()))
    replaced.append(text, done, at - done).append(to);
  return replaced.append(text, done);
}

std::string lower_case(std::string text) {
  for (char& c : text) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c;
  return text;
}

bool has_any(std::string_view text, std::initializer_list<std::string_view> marks) {
  return std::ranges::any_of(marks, [&](std::string_view mark) { return text.contains(mark); });
}

bool has_any_of(std::string_view text, const std::vector<std::string>& marks) {
  return std::ranges::any_of(marks, [&](const std::string& mark) { return has_any(text, {mark}); });
}

bool is_name_part(char c) { return std::isalnum(c & 0xff) != 0 || c == '_'; }

std::size_t find_name(std::string_view text, std::string_view name, std::size_t from) {
  const auto is_in_name = [&](std::size_t at) {
    return at < text.size() && is_name_part(text[at]);
  };
  std::size_t at = text.find(name, from);
  while (at != std::string_view::npos && (is_in_name(at - 1) || is_in_name(at + name.size())))
    at = text.find(name, at + 1);
  return at;
}

bool has_name(std::string_view text, std::string_view name) {
  return find_name(text, name) != std::string_view::npos;
}

std::size_t utf8_length(std::string_view text) {
  const auto first = static_cast<unsigned char>(text[0]);
  if (first < 0x80) return 1;
  const std::size_t length = first >= 0xf0 ? 4 : first >= 0xe0 ? 3 : 2;
  if (first < 0xc2 || first > 0xf4 || text.size() < length) return 0;
  for (std::size_t i = 1; i < length; ++i) {
    if ((text[i] & 0xc0) != 0x80) return 0;
  }
  const std::uint32_t code = code_of(text.substr(0, length));
  const bool overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x10000);
  return overlong || code > 0x10ffff || (code >= 0xd800 && code < 0xe000) ? 0 : length;
}

std::uint32_t code_of(std::string_view character) {
  if (character.size() == 1) return character[0] & 0xff;
  std::uint32_t code = character[0] & (0xffU >> (character.size() + 1));
  for (const char byte : character.substr(1)) code = code << 6 | (byte & 0x3f);
  return code;
}

void append_utf8(std::string& text, char32_t code_point) {
  const int further = code_point < 0x80 ? 0 : code_point < 0x800 ? 1 : code_point < 0x10000 ? 2 : 3;
  text +=
      static_cast<char>(further == 0 ? code_point : 0xff80U >> further | code_point >> 6 * further);
  for (int left = further - 1; left >= 0; --left)
    text += static_cast<char>(0x80 | (code_point >> 6 * left & 0x3f));
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    const std::size_t length = utf8_length(text);
    if (length == 0) return false;
    text.remove_prefix(length);
  }
  return true;
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const std::size_t length = utf8_length(text);
    const std::string_view character = text.substr(0, std::max<std::size_t>(length, 1));
    if (length == 0 || is_control(character)) {
      for (const char byte : character) shown += fmt::format("\\x{:02x}", byte & 0xff);
    } else if (const std::uint32_t code = invisible_code(character)) {
      shown += fmt::format("\\u{:04x}", code);
    } else {
      shown += character;
    }
    text.remove_prefix(character.size());
  }
  return shown;
}

std::string quote(std::string_view text) {
  const std::string_view kept = first_bytes(text, 60);
  return fmt::format("'{}{}'", replace_all(replace_all(printable(kept), "\n", "\\n"), "\t", "\\t"),
                     kept.size() < text.size() ? "..." : "");
}

std::string abridge(std::string_view text, std::size_t lines, std::size_t width) {
  const std::vector<std::string_view> all = split_lines(text);
  std::vector<std::string> shown;
  for (std::size_t i = 0; i < std::min(lines, all.size()); ++i) {
    const std::string_view kept = first_bytes(all[i], width);
    shown.push_back(printable(kept));
    if (kept.size() < all[i].size()) {
      shown.back() += fmt::format("... ({})", counted(all[i].size() - kept.size(), "more byte"));
    }
  }
  if (all.size() > lines)
    shown.push_back(fmt::format("... ({})", counted(all.size() - lines, "more line")));
  return join(shown, "\n");
}

std::string last_lines(std::string_view text, std::size_t lines, std::size_t width) {
  const std::vector<std::string_view> all = split_lines(text);
  if (all.size() <= lines) return abridge(text, lines, width);
  const std::size_t skipped = all.size() - lines;
  return fmt::format("({} before this)\n{}", counted(skipped, "line"),
                     abridge(text.substr(all[skipped].data() - text.data()), lines, width));
}

std::string shell_word(std::string_view word) {
  const auto plain = [](char c) {
    return (c >= '0' && c <= '9') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') ||
           std::string_view("_-./:,+@%").contains(c);
  };
  if (!word.empty() && std::all_of(word.begin(), word.end(), plain)) return std::string(word);
  if (printable(word) == word && word.find_first_of("\n\t") == std::string_view::npos) {
    return "'" + replace_all(std::string(word), "'", "'\\''") + "'";
  }
  std::string escaped = "$'";
  for (const char c : word)
    escaped += plain(c) ? std::string(1, c) : fmt::format("\\x{:02x}", c & 0xff);
  return escaped + "'";
}

std::string suggest(std::string_view typed, const std::vector<std::string>& choices,
                    const std::string& otherwise) {
  const std::string* best = nullptr;
  std::size_t least = std::min<std::size_t>((typed.size() + 1) / 3, 3) + 1;
  for (const std::string& choice : choices) {
    const bool part = typed.size() >= 4 && choice.contains(typed);
    const bool jumbled = std::ranges::is_permutation(typed, choice);
    const std::size_t distance =
        part || jumbled
            ? 1
            : edit_distance(typed.substr(0, 100), std::string_view(choice), same_in_any_case);
    if (distance < least) {
      least = distance;
      best = &choice;
    }
  }
  if (best != nullptr) return fmt::format("did you mean '{}'?", *best);
  if (!otherwise.empty()) return otherwise;
  return choices.empty() ? "there are none" : "the choices are " + join(choices, ", ");
}

std::string duration_text(double seconds) {
  if (seconds >= 99.95) return fmt::format("{:.0f} s", seconds);
  for (const auto& [unit, size] : {std::pair("s", 1.0), {"ms", 1e-3}, {"µs", 1e-6}}) {
    if (seconds >= 0.9995 * size) return fmt::format("{:.3g} {}", seconds / size, unit);
  }
  return fmt::format("{:.3g} ns", seconds * 1e9);
}

std::string with_commas(std::uint64_t number) {
  return number < 1000 ? std::to_string(number)
                       : fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

std::string counted(std::uint64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(number), noun, number == 1 ? "" : "s");
}

}  // namespace crosscheck
