// A drawn value as text and as JSON, and back. Each type that has been offered has a codec.
#pragma once

#include "crosscheck/detail/property.hpp"
#include "harness/library/values/json.hpp"

namespace crosscheck::library {

using Loader = std::function<detail::Any(const Json&, Loading&)>;

struct Codec {
  std::function<std::string(const detail::Any&)> text;  // Null to leave that to RapidCheck.
  // Both throw a std::exception if they cannot, and are null if they never can.
  std::function<Json(const detail::Any&)> save;
  Loader load;
  // Null if it has none. What they say of addresses may be out of date.
  std::function<detail::Value(const detail::Any&)> parts = {};
  bool is_walked = false;  // Its parts are those of its type.
};

Codec codec_for(const detail::DrawnType& type);
// Throws a std::exception unless the type can be built from it, with nothing lost.
detail::Value load_whole(const detail::DrawnType& type, const Json& json, Loading& loading);
// In place of any that the type has.
void add_codec(detail::TypeKey type, Codec codec);

// For a report.
std::string text_of(const detail::Any& value);

std::optional<detail::Value> parts_of(const detail::Any& value);
// As an expression of C++ that example() takes. Empty if there is none.
std::string code_for(const detail::Any& value);

// A type's name, as every standard library and demangler would give it.
std::string plain_type(std::string name);
inline std::string plain_type_of(const detail::Any& value) {
  return plain_type(detail::type_of(value));
}

// As stock RapidCheck prints it, but the same in every run. Saved cases hold this.
std::string steadily_shown(const detail::Any& value);

// Whether that text says what the value is. RapidCheck has a mark for what it cannot print.
bool is_readable(const std::string& shown);
// Whether two such texts are equal, if the parts that one of them cannot print may be anything.
bool may_show_the_same(const std::string& a, const std::string& b);

// Empty if its type cannot be saved, or if it prints differently once it has been loaded.
std::string json_of(const detail::Any& value);

// Codec::load for the type of `sample`. Throws a std::exception if it has none.
Loader loader_for(const detail::Any& sample);

}  // namespace crosscheck::library
