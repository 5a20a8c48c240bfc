// Splitting text, and making other people's text safe to show.
#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace crosscheck {

constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

std::string_view trim(std::string_view text);
// Every part, empty ones too.
std::vector<std::string_view> split_at(std::string_view text, char separator);
std::vector<std::string_view> split_lines(std::string_view text);
std::vector<std::string_view> split_words(std::string_view text);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
std::string replace_all(std::string text, std::string_view from, std::string_view to);

// Nothing unless the whole text is one number, as std::from_chars reads it.
template <class Number>
std::optional<Number> read_number(std::string_view text) {
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(value)
                                                                  : std::nullopt;
}

std::string lower_case(std::string text);  // ASCII letters only.
bool has_any(std::string_view text, std::initializer_list<std::string_view> marks);
bool has_any_of(std::string_view text, const std::vector<std::string>& marks);

// A letter, a digit or an underscore.
bool is_name_part(char c);
// Where it next stands without being part of a longer name, or npos.
std::size_t find_name(std::string_view text, std::string_view name, std::size_t from = 0);
bool has_name(std::string_view text, std::string_view name);

// The length of the UTF-8 character that starts `text`, or 0 if it is malformed.
std::size_t utf8_length(std::string_view text);
// The code point of exactly one such character.
std::uint32_t code_of(std::string_view character);
bool is_utf8(std::string_view text);
void append_utf8(std::string& text, char32_t code_point);

// Writes control characters (but for newline and tab) and malformed UTF-8 as \xNN, and
// invisible characters as \uNNNN. The result is safe in a terminal and legal in XML and JSON.
std::string printable(std::string_view text);

// A short, printable, one-line excerpt in single quotes.
std::string quote(std::string_view text);

// Printable text cut to a number of lines of a given width, saying what was left out.
std::string abridge(std::string_view text, std::size_t lines, std::size_t width = 200);

// The same for the last lines, saying how many come before them.
std::string last_lines(std::string_view text, std::size_t lines, std::size_t width = 200);

// One word of a shell command, quoted only if it has to be.
std::string shell_word(std::string_view word);

// "did you mean 'x'?" for a near miss. Without one it is `otherwise`, or else the list of choices.
std::string suggest(std::string_view typed, const std::vector<std::string>& choices,
                    const std::string& otherwise = "");

// Three significant digits at most, as in "3.2 ms".
std::string duration_text(double seconds);

// "21,297", and "1 case" or "21,297 cases".
std::string with_commas(std::uint64_t number);
std::string counted(std::uint64_t number, std::string_view noun);

}  // namespace crosscheck
