// Values as JSON and back, for the cases that a property saves. docs/corpus.md has the forms.
#pragma once

#include <nlohmann/json.hpp>

#include "crosscheck/detail/value.hpp"

namespace crosscheck::library {

// It keeps a struct's members in order, so that a program which lacks their names can load them.
using Json = nlohmann::ordered_json;

// Throws a std::exception if the text is malformed, or nested so deeply that to copy it could fill
// the stack.
Json parse_json(const std::string& text);

// A struct or a tuple may have gained parts since it was saved. A new member takes its default.
// Where members were saved without names, there may be several places for it, and each is a
// reading.
struct Loading {
  std::size_t reading = 0;         // The one to take. The first has the new parts last.
  std::string sample = {};         // The JSON of a value of the type, to fill a longer tuple from.
  std::size_t readings = 1;        // How many there are, once it is loaded.
  bool adds_own_defaults = false;  // To the objects that a type's own from_json gets.
};

// Both throw a std::exception, with the reason, if the one cannot stand for the other.
Json save_value(const detail::Value& value);
detail::Value load_value(const detail::Shape& shape, const Json& json, Loading& loading);

// JSON has no room for bytes that are not UTF-8, so those are a list of numbers.
Json save_text(const std::string& bytes);
std::string load_text(const Json& json);

// What the type's own to_json gives, and that as a value to compare.
Json own_json(const detail::Value& value);
detail::Value value_of_json(const Json& json);

// Whether loading lost nothing. A type may have gained members, and a container may have no order.
bool keeps_all_of(const Json& loaded, const Json& saved);

}  // namespace crosscheck::library
