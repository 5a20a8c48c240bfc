// What can be told from a source's text alone.
#pragma once

#include "harness/programs/toolchain/languages.hpp"

namespace crosscheck {

// A source that has been turned into UTF-8 also stops declaring another encoding.
std::string utf8_source(const std::string& bytes);

// GCC takes a precompiled header only before the first pragma, so those that a source starts with
// have to be compiled into it.
struct Preamble {
  std::string pragmas;       // A line each.
  std::string header_first;  // The source, with its #include moved above them.
};

// Nothing unless `#include <header>` follows only comments and such pragmas as `GCC optimize`.
std::optional<Preamble> preamble_of(const std::string& source, std::string_view header);

// Whether C++ or Java code uses a class that it does not define.
bool lacks_definition(const std::string& text, const std::string& name);

// Whether it names the method, and shows no sign of reading standard input.
bool looks_like_method(const std::string& text, const Language& language,
                       const std::string& method);

// The first of the language's `reads_input` that starts a word in it, or "".
std::string mark_of_reading(const std::string& text, const Language& language);

}  // namespace crosscheck
