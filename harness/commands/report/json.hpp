#pragma once

#include <nlohmann/json.hpp>

namespace crosscheck {

using Json = nlohmann::ordered_json;

// Bytes that are not UTF-8 become U+FFFD.
std::string json_text(const Json& json);

}  // namespace crosscheck
