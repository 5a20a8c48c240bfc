// Reads input text against a spec.
#pragma once

#include <string>
#include <string_view>

#include "harness/core/support/error.hpp"
#include "harness/description/constraints/spec.hpp"

namespace crosscheck {

// Text that is not a valid input. The message names the file, the line and the cause.
struct InvalidInput : UserError {
  using UserError::UserError;
};

// `text` has been through decode_text. Blank lines and extra spaces do not matter; line breaks do.
// It may also be pasted, as constraints/pasted.hpp says.
Input read_input(const Spec& spec, std::string_view text, const std::string& file);

// The same, with no regard to any constraint.
Input read_layout(const Format& format, std::string_view text, const std::string& file);

// Makes an input print as the text that it was read from, unless that was pasted.
Input as_written(const Format& format, Input input, std::string text);

// One number or character. If it is neither, `complaint` says so.
std::int64_t value_of_token(const Variable& variable, std::string_view token,
                            std::string& complaint);

// Whether printing the input and reading it again gives the same input.
bool reads_back(const Spec& spec, const Input& input);

}  // namespace crosscheck
