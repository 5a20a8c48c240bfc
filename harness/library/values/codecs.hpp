// A drawn value as text and as JSON, and back. Each type that has been offered has a codec.
#pragma once

#include "crosscheck/detail/property.hpp"
#include "harness/library/values/json.hpp"

namespace crosscheck::library {

struct Codec {
  std::function<std::string(const detail::Any&)> text;  // Null to leave that to RapidCheck.
  // Both throw a std::exception if they cannot, and are null if they never can.
  std::function<Json(const detail::Any&)> save;
  std::function<detail::Any(const Json&)> load;
};

Codec codec_for(const detail::DrawnType& type);
// In place of any that the type has.
void add_codec(const std::type_info& type, Codec codec);

// For a report.
std::string text_of(const detail::Any& value);

// As stock RapidCheck prints it, but the same in every run. Saved cases hold this.
std::string steadily_shown(const detail::Any& value);

// Whether that text says what the value is. RapidCheck has a mark for what it cannot print.
inline bool is_readable(const std::string& shown) {
  return shown.find("<?\?\?>") == std::string::npos;
}

// Empty if its type cannot be saved, or if it prints differently once it has been loaded.
std::string json_of(const detail::Any& value);

// Codec::load for the type of `sample`. Throws a std::exception if it has none.
std::function<detail::Any(const Json&)> loader_for(const detail::Any& sample);

}  // namespace crosscheck::library
