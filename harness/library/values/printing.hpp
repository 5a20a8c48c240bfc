// Values as C++. detail::source_text is the plain form.
#pragma once

#include "crosscheck/detail/value.hpp"

namespace crosscheck::library {

// With its type, for a place where braces alone would not make it.
std::string typed_text(const detail::Value& value);

// False if a part of it has a printer of its own, is opaque, or is a variant with that type twice.
bool prints_as_code(const detail::Value& value);

// An integer of any width.
std::string decimal_text(const detail::Value& integer);

std::string string_literal(std::string_view bytes);

// The path to a part, such as ".name" or "[2]", and then the path within that part.
std::string path_through(const detail::Value& value, std::size_t part, const std::string& inner);

}  // namespace crosscheck::library
