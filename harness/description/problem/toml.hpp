// TOML tables whose mistakes are reported with the line, a caret and a hint.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "harness/core/support/snippet.hpp"

namespace crosscheck {

class TomlTable {
 public:
  static TomlTable parse(const std::string& text, const std::string& file);

  // Fails on any other key.
  void allow(const std::vector<std::string>& known) const;

  bool has(const std::string& key) const;
  std::vector<std::string> keys() const;  // In the order written.

  // Each of these fails if the key holds another type.
  std::optional<Snippet> snippet(const std::string& key) const;
  std::string text(const std::string& key, const std::string& fallback = "") const;
  std::vector<Snippet> snippets(const std::string& key) const;  // A list, or one string.
  std::vector<std::string> texts(const std::string& key) const;
  std::optional<double> number(const std::string& key) const;  // Finite and not negative.
  std::optional<bool> flag(const std::string& key) const;
  std::optional<TomlTable> table(const std::string& key) const;

  // The string, which must be one of `choices`. The first is the default.
  std::string choice(const std::string& key, const std::vector<std::string>& choices) const;

  // Points at the key's value, or at the table if the key is missing.
  [[noreturn]] void fail(const std::string& key, const std::string& message,
                         const std::string& hint) const;

 private:
  struct Content;
  std::shared_ptr<const Content> content_;
};

// A TOML string literal.
std::string toml_string(const std::string& text);

}  // namespace crosscheck
