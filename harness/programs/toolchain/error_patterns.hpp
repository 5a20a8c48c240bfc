// What a language's runtime writes to standard error: the `errors` table of languages.toml.
#pragma once

#include <array>
#include <optional>

#include "harness/description/problem/toml.hpp"

namespace crosscheck {

// What a line can show. docs/programs.md describes each, by the key in the same place below.
enum class Sign : std::uint8_t {
  Frame,
  ReversedFrame,
  StackDump,
  Place,
  Exception,
  OutOfMemory,
  OutOfStack,
  EndOfInput,
  MissingName,
  Mistake,
  Refusal,
  FailedAssertion,
  MissingLibrary,
  MissingPreload,
};
inline constexpr std::array kSignKeys{
    "frame",         "reversed_frame",   "stack_dump",      "place",          "exception",
    "out_of_memory", "out_of_stack",     "end_of_input",    "missing_name",   "mistake",
    "refusal",       "failed_assertion", "missing_library", "missing_preload"};

struct ErrorPattern {
  Sign sign;
  std::string expression;
  std::string library = {};  // What is missing. $1 in it stands for the first group.

  // Its first three groups, if it matches at the start of the line.
  std::optional<std::array<std::string, 3>> match(std::string_view line) const;
  bool operator==(const ErrorPattern&) const = default;
};

struct ErrorPatterns {
  std::vector<ErrorPattern> patterns;
  std::vector<std::string> hidden;  // A line that has one of these is left out.

  // Each key of the table replaces what was there. With `checks`, a bad expression fails here.
  void read(const TomlTable& table, bool checks);
  void add(const ErrorPatterns& more);
};

}  // namespace crosscheck
