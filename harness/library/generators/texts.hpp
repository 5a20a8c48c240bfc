// The generators utf8() and matching().
#pragma once

#include "harness/core/choices/choices.hpp"

namespace crosscheck::library {

// For each pattern that has been given to matching() and that the text matches: the choices, at
// this depth, from which it makes that text.
std::vector<Choices> ways_to_match(std::string_view text, std::uint32_t depth);

}  // namespace crosscheck::library
