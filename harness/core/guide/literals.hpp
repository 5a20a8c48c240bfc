// The short string literals of the instrumented code. Its keywords are among them, even those that
// it only ever hashes.
#pragma once

#include <span>
#include <string>

namespace crosscheck {

// Those that look like one word, in the order in which they lie, from every program and shared
// library that has any instrumented code.
std::span<const std::string> literal_words();

}  // namespace crosscheck
