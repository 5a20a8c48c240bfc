// The command that runs the current test again, in this clone of a project or in another.
#pragma once

#include <cstdint>
#include <string>

namespace crosscheck::library {

// `given_case` is for CROSSCHECK_CASE, unless it is empty.
std::string command_for_test(std::uint64_t seed, const std::string& given_case = "");

}  // namespace crosscheck::library
