// Reads names out of the signatures that crosscheck/detail/names.hpp has the compiler write.
#pragma once

#include <map>

#include "crosscheck/detail/value.hpp"

namespace crosscheck::library {

// As it would be written in the user's file.
std::string type_name(detail::Spelling spelling);

// Each named value, without its enum's name.
const std::map<detail::Whole, std::string>& enumerators(const detail::Shape& shape);

// Empty if they are not known, as before C++20.
const std::vector<std::string>& member_names(const detail::Shape& shape);

}  // namespace crosscheck::library
