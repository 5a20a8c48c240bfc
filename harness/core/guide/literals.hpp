// The string literals of this program, and of each shared library that has instrumented code. Its
// keywords are among them, even those that it only ever hashes.
#pragma once

#include <span>
#include <string>

namespace crosscheck {

// Those that are short and have no space, in the order in which they lie. None looks like the name
// of a file, or is one in the working folder, since a property may write to or remove what its
// argument names.
std::span<const std::string> short_literals();

// Those of them that are names.
std::span<const std::string> literal_words();

}  // namespace crosscheck
