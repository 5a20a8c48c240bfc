#include "harness/description/problem/toml.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "harness/core/support/encoding.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

std::size_t offset_of(const std::string& text, const toml::source_position& position) {
  std::size_t at = 0;
  for (std::size_t line = 1; line < position.line && at < text.size(); ++at)
    line += text[at] == '\n' ? 1 : 0;
  for (std::size_t column = 1; column < position.column && at < text.size(); ++column) {
    at += std::max<std::size_t>(1, utf8_length(std::string_view(text).substr(at)));
  }
  return at;
}

// toml++ recurses once for each part of a dotted key, with no limit.
void refuse_deep_keys(const Snippet& source) {
  constexpr int kMostParts = 16;
  const std::string& text = source.text;
  int parts = 1;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '#') at = std::min(text.find('\n', at), text.size());
    if (c == '#' || c == '\n' || c == '=' || c == ',') parts = 1;
    if (c == '.' && ++parts > kMostParts)
      fail_at(source, at, "this key has too many parts", "no setting lies this deep");
    if (c != '"' && c != '\'') continue;
    const std::string mark(text.compare(at, 3, std::string(3, c)) == 0 ? 3 : 1, c);
    for (at += mark.size(); at < text.size() && text.compare(at, mark.size(), mark) != 0; ++at)
      at += c == '"' && text[at] == '\\' ? 1 : 0;
    while (mark.size() == 3 && at + 1 < text.size() && text[at + 1] == c) ++at;
  }
}

}  // namespace

struct TomlTable::Content {
  std::shared_ptr<const Snippet> file;
  std::shared_ptr<const toml::table> root;
  const toml::table* table;

  [[noreturn]] void fail(const toml::source_region& region, const std::string& message,
                         const std::string& hint) const {
    fail_at(*file, offset_of(file->text, region.begin), message, hint);
  }

  Snippet snippet(const toml::node& node, const std::string& key) const {
    if (!node.is_string())
      fail(node.source(), quote(key) + " must be a string", "put it in quotes");
    // A newline straight after the opening quotes is not part of the string.
    const std::string_view opening =
        std::string_view(file->text).substr(offset_of(file->text, node.source().begin), 4);
    const bool next_line = opening == "\"\"\"\n" || opening == "'''\n";
    return {node.as_string()->get(), file->origin, node.source().begin.line + (next_line ? 1 : 0)};
  }
};

TomlTable TomlTable::parse(const std::string& text, const std::string& file) {
  const auto source = std::make_shared<const Snippet>(Snippet{decode_text(text), file, 1});
  refuse_deep_keys(*source);
  TomlTable parsed;
  try {
    const auto root = std::make_shared<const toml::table>(toml::parse(source->text));
    parsed.content_ = std::make_shared<const Content>(Content{source, root, root.get()});
  } catch (const toml::parse_error& error) {
    fail_at(*source, offset_of(source->text, error.source().begin),
            std::string(error.description()),
            has_any(error.description(), {"escape"})
                ? "a string with a backslash goes in single quotes, as in '1 \\le n'"
                : "this is TOML in UTF-8: strings need straight quotes, and the items of a list "
                  "need commas");
  }
  return parsed;
}

void TomlTable::allow(const std::vector<std::string>& known) const {
  for (const auto& [key, value] : *content_->table) {
    if (std::ranges::contains(known, key.str())) continue;
    const std::string placement = content_->table == content_->root.get()
                                      ? ""
                                      : " (a key below a [header] belongs to that table)";
    content_->fail(key.source(), "unknown key " + quote(key.str()),
                   suggest(key.str(), known) + placement);
  }
}

bool TomlTable::has(const std::string& key) const { return content_->table->contains(key); }

std::vector<std::string> TomlTable::keys() const {
  std::vector<std::string> all;
  for (const auto& [key, value] : *content_->table) all.emplace_back(key.str());
  const auto place = [&](const std::string& key) {
    return content_->table->get(key)->source().begin;
  };
  std::stable_sort(all.begin(), all.end(),
                   [&](const auto& a, const auto& b) { return place(a) < place(b); });
  return all;
}

std::optional<Snippet> TomlTable::snippet(const std::string& key) const {
  if (!has(key)) return std::nullopt;
  return content_->snippet(*content_->table->get(key), key);
}

std::string TomlTable::text(const std::string& key, const std::string& fallback) const {
  return has(key) ? snippet(key)->text : fallback;
}

std::vector<Snippet> TomlTable::snippets(const std::string& key) const {
  if (!has(key)) return {};
  const toml::array* list = content_->table->get(key)->as_array();
  if (list == nullptr) return {*snippet(key)};
  std::vector<Snippet> all;
  for (const toml::node& item : *list)
    all.push_back(content_->snippet(item, "each item of " + key));
  return all;
}

std::vector<std::string> TomlTable::texts(const std::string& key) const {
  std::vector<std::string> all;
  for (Snippet& item : snippets(key)) all.push_back(std::move(item.text));
  return all;
}

std::optional<double> TomlTable::number(const std::string& key) const {
  if (!has(key)) return std::nullopt;
  const toml::node& node = *content_->table->get(key);
  const double value = node.is_number() ? node.value_or(-1.0) : -1.0;
  if (!std::isfinite(value) || value < 0)
    fail(key, quote(key) + " must be a number, not below 0", "write it without quotes or a unit");
  return value;
}

std::optional<bool> TomlTable::flag(const std::string& key) const {
  if (!has(key)) return std::nullopt;
  if (!content_->table->get(key)->is_boolean())
    fail(key, quote(key) + " must be true or false", "write it without quotes");
  return content_->table->get(key)->value<bool>();
}

std::optional<TomlTable> TomlTable::table(const std::string& key) const {
  if (!has(key)) return std::nullopt;
  const toml::table* inner = content_->table->get(key)->as_table();
  if (inner == nullptr)
    fail(key, quote(key) + " must be a table", fmt::format("start it with a [{}] line", key));
  TomlTable child;
  child.content_ = std::make_shared<const Content>(Content{content_->file, content_->root, inner});
  return child;
}

std::string TomlTable::choice(const std::string& key,
                              const std::vector<std::string>& choices) const {
  std::string value = text(key, choices[0]);
  if (!std::ranges::contains(choices, value))
    fail(key, fmt::format("{} cannot be {}", key, quote(value)), suggest(value, choices));
  return value;
}

void TomlTable::fail(const std::string& key, const std::string& message,
                     const std::string& hint) const {
  content_->fail(has(key) ? content_->table->get(key)->source() : content_->table->source(),
                 message, hint);
}

std::string toml_string(const std::string& text) {
  std::ostringstream out;
  out << toml::toml_formatter(toml::value<std::string>(printable(text)),
                              toml::format_flags::allow_unicode_strings);
  return out.str();
}

}  // namespace crosscheck
