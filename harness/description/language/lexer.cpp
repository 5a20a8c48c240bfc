#include "harness/description/language/lexer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "harness/core/support/text.hpp"
#include "harness/description/language/literals.hpp"

namespace crosscheck {
namespace {

constexpr int kMaxNesting = 64;

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_letter(char c) { return c == '_' || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z'); }

// Symbols as statements typeset them, in Unicode or in TeX. A longer spelling precedes its start.
struct Spelling {
  std::array<std::string_view, 8> forms;  // Those that are left over are empty.
  std::string_view symbol;
};
constexpr std::array<Spelling, 14> kSpellings{{
    {{"<=", "≤", "≦", "⩽", "\\leqslant", "\\leqq", "\\leq", "\\le"}, "<="},
    {{">=", "≥", "≧", "⩾", "\\geqslant", "\\geqq", "\\geq", "\\ge"}, ">="},
    {{"!=", "≠", "\\neq", "\\ne"}, "!="},
    {{"=="}, "=="},
    {{"＜", "\\lt"}, "<"},
    {{"＞", "\\gt"}, ">"},
    {{"−", "–", "—", "‐", "‑", "－"}, "-"},
    {{"**"}, "^"},
    {{"×", "·", "⋅", "∗", "\\times", "\\cdot"}, "*"},
    {{"&&", "∧"}, "and"},
    {{"||", "∨"}, "or"},
    {{"∈", "\\in"}, "in"},
    {{"，"}, ","},
    {{".length()", ".length", ".size()"}, ".length"},
}};

// What pasted text holds that means nothing, and what it puts between a number's thousands.
constexpr auto kBlanks = std::to_array<std::string_view>(
    {"$", "\\,", "\\ ", "\u00a0", "\u2009", "\u200b", "\u202f", "\u3000", "\ufeff"});
constexpr auto kThousands =
    std::to_array<std::string_view>({"\\,", "{,}", "\u2009", "\u202f", "\u00a0", ","});
constexpr auto kSuperscripts =
    std::to_array<std::string_view>({"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"});

// Moves past the first of the options that stands at `at`, and says which it was.
std::optional<std::size_t> skip_any(std::string_view text, std::size_t& at,
                                    std::span<const std::string_view> options) {
  for (std::size_t i = 0; i < options.size(); ++i) {
    if (options[i].empty() || !text.substr(at).starts_with(options[i])) continue;
    at += options[i].size();
    return i;
  }
  return std::nullopt;
}

std::size_t digits_at(const std::string& text, std::size_t at) {
  return std::min(text.find_first_not_of("0123456789", at), text.size()) - at;
}

// Among the items of a call or a set, a comma may separate them, so 1,000 is not read as a number.
Token scan_number(const Snippet& snippet, std::size_t& at, bool in_list) {
  const std::string& text = snippet.text;
  Token token{TokenKind::Number, "", at};
  for (const bool grouped = digits_at(text, at) <= 3; grouped;) {
    const std::size_t end = at + digits_at(text, at);
    std::size_t next = end;
    if (!skip_any(text, next, kThousands) || digits_at(text, next) != 3) break;
    if (in_list && text[end] == ',') {
      if (text[next] != '0' &&
          text.find(", ", text.find_last_of("({", at)) > text.find_first_of(")}", at))
        break;
      fail_at(snippet, end, "this comma may separate thousands or items",
              "write one number as 1000 or 1_000, and put a space after each comma between items");
    }
    token.text += text.substr(at, end - at);
    at = next;
  }
  while (is_letter(text[at]) || is_digit(text[at]) || text[at] == '.' ||
         ((text[at] == '-' || text[at] == '+') && (text[at - 1] | 0x20) == 'e'))
    token.text += text[at++];
  return token;
}

Token scan_name(const std::string& text, std::size_t& at) {
  Token token{TokenKind::Name, "", at};
  while (is_letter(text[at]) || is_digit(text[at])) token.text += text[at++];
  return token;
}

// The exponent of 10⁵, or "" if there is none here.
std::string scan_superscript(const std::string& text, std::size_t& at) {
  std::string digits;
  while (const auto digit = skip_any(text, at, kSuperscripts))
    digits += static_cast<char>('0' + *digit);
  return digits;
}

Token scan_symbol(const Snippet& snippet, std::size_t& at) {
  const std::size_t start = at;
  const std::string_view rest = std::string_view(snippet.text).substr(at);
  for (const auto& [spellings, symbol] : kSpellings) {
    if (skip_any(snippet.text, at, spellings))
      return {TokenKind::Symbol, std::string(symbol), start};
  }
  if (!std::string_view("+-*/%^<>(){}[],:|").contains(rest[0])) {
    fail_at(snippet, at,
            "unexpected " + quote(rest.substr(0, std::max<std::size_t>(utf8_length(rest), 1))),
            rest[0] == '='
                ? "equality is written =="
                : "names are ASCII letters, digits and _; put literal text in double quotes");
  }
  ++at;
  return {TokenKind::Symbol, std::string(1, rest[0]), start};
}

// The second argument of matches(), whose backslashes are the regular expression's.
bool is_pattern(const std::vector<Token>& before) {
  return before.size() >= 4 && before.back().text == "," &&
         before[before.size() - 4].text == "matches";
}

bool takes_subscript(const std::vector<Token>& before) {
  if (before.empty()) return false;
  const Token& last = before.back();
  return last.kind == TokenKind::Name ? last.text != "in" && last.text != "and" && last.text != "or"
                                      : last.kind == TokenKind::Symbol && last.text == "]";
}

}  // namespace

Lexer::Nested::Nested(Lexer& lexer) : lexer_(lexer) {
  if (++lexer.depth_ > kMaxNesting) {
    fail_at(lexer.snippet_, lexer.peek().offset, "this is nested too deeply",
            "write it with fewer levels");
  }
}

Lexer::Lexer(const Snippet& snippet, Mode mode) : snippet_(snippet) {
  const std::string& text = snippet.text;
  std::vector<bool> lists;  // For each open bracket, whether it holds a list of items.
  for (std::size_t at = 0; at < text.size();) {
    const char c = text[at];
    const std::size_t start = at;
    if (c == '\n' && mode == Mode::Format) {
      tokens_.push_back({TokenKind::Newline, "", at++});
    } else if (is_space(c)) {
      ++at;
    } else if (skip_any(text, at, kBlanks)) {
      continue;
    } else if (c == '#' && mode == Mode::Format) {
      at = std::min(text.find('\n', at), text.size());
    } else if (is_digit(c)) {
      tokens_.push_back(scan_number(snippet, at, !lists.empty() && lists.back()));
    } else if (is_letter(c)) {
      tokens_.push_back(scan_name(text, at));
    } else if (const std::string exponent = scan_superscript(text, at); !exponent.empty()) {
      tokens_.insert(tokens_.end(),
                     {{TokenKind::Symbol, "^", start}, {TokenKind::Number, exponent, start}});
    } else if (c == '[' && mode == Mode::Constraint && !takes_subscript(tokens_)) {
      tokens_.push_back({TokenKind::Class, scan_class(snippet, at), start});
    } else if (auto quoted = scan_quoted(snippet, at, is_pattern(tokens_))) {
      tokens_.push_back({TokenKind::Text, std::move(*quoted), start});
    } else {
      const Token before = tokens_.empty() ? Token{TokenKind::End} : tokens_.back();
      const bool called =
          before.kind == TokenKind::Name && before.text != "and" && before.text != "or";
      if (c == '(' || c == '{') lists.push_back(called && mode == Mode::Constraint);
      if ((c == ')' || c == '}') && !lists.empty()) lists.pop_back();
      tokens_.push_back(scan_symbol(snippet, at));
      if (tokens_.back().text == "in") tokens_.back().kind = TokenKind::Name;
    }
  }
  tokens_.push_back({TokenKind::End, "", text.find_last_not_of(" \n") + 1});
}

const Token& Lexer::peek(std::size_t ahead) const {
  return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
}

const Token& Lexer::take() {
  const Token& token = peek();
  ++next_;
  return token;
}

bool Lexer::at(std::string_view word) const {
  return (peek().kind == TokenKind::Name || peek().kind == TokenKind::Symbol) &&
         peek().text == word;
}

bool Lexer::accept(std::string_view word) {
  const bool found = at(word);
  if (found) ++next_;
  return found;
}

void Lexer::expect(std::string_view word, const std::string& hint) {
  if (!accept(word)) unexpected(quote(word), hint);
}

void Lexer::unexpected(const std::string& wanted, const std::string& hint) const {
  const Token& token = peek();
  const bool ended = token.kind == TokenKind::End || token.kind == TokenKind::Newline;
  fail_at(snippet_, token.offset,
          fmt::format("expected {}, found {}", wanted,
                      ended ? "the end of the line" : quote(token.text)),
          hint);
}

}  // namespace crosscheck
