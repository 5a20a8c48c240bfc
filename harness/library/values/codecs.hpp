// A drawn value as text and as JSON, and back.
#pragma once

#include "crosscheck/detail/property.hpp"

namespace crosscheck::library {

// Whether the text says what the value is. RapidCheck has a mark for what it cannot print.
inline bool is_readable(const std::string& shown) {
  return shown.find("<?\?\?>") == std::string::npos;
}

// As RapidCheck prints it, but the same in every run.
std::string steadily_shown(const detail::Any& value);

// Empty if its type cannot be saved, or if it prints differently once it has been loaded.
std::string json_of(const detail::Any& value);

// Throws a std::exception unless the JSON is a value of this type.
detail::Any from_json_text(const std::string& type, const std::string& json);

// JSON has no room for bytes that are not UTF-8, so such a string is written as {"$bytes": [...]}.
std::string json_text_of(nlohmann::json json);

// The form that says most: JSON if the value has reals or cannot be printed.
std::string best_text(const std::string& printed, const std::string& precise,
                      const std::string& json);

}  // namespace crosscheck::library
