// Drafts a description from what a method takes.
#pragma once

#include "harness/description/infer/infer.hpp"
#include "harness/description/infer/signature.hpp"

namespace crosscheck {

// The limits are small guesses, from the parameters' names and the characters in `source`. Throws a
// UserError for a parameter whose type is not known.
Description describe_method(const Interface& interface, const std::string& source,
                            const std::string& file);

}  // namespace crosscheck
