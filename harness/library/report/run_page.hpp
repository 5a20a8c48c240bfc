// The page of a whole run of properties.
#pragma once

#include "harness/library/values/json.hpp"

namespace crosscheck::library {

// From the files of a report's folder. Throws a Json::exception if one of them lacks a part.
std::string run_page(const std::vector<Json>& reports);

}  // namespace crosscheck::library
