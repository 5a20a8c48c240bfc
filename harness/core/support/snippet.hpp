// A piece of the input language, with where it came from, so that errors can point at it.
#pragma once

#include <string>
#include <vector>

namespace crosscheck {

struct Snippet {
  std::string text;
  std::string origin;       // A file, or an option such as "--where".
  std::size_t line = 0;     // Of the first character, from 1. 0 outside a file.
  bool is_implied = false;  // Nobody wrote it. The text puts into words what a format implies.
};

std::vector<Snippet> snippets_of(const std::vector<std::string>& texts, const std::string& origin);

// Their texts, with commas between.
std::string spelled_out(const std::vector<Snippet>& snippets);

// Throws a UserError with the place, the line, a caret under `offset`, and the hint.
[[noreturn]] void fail_at(const Snippet& snippet, std::size_t offset, const std::string& message,
                          const std::string& hint);

}  // namespace crosscheck
