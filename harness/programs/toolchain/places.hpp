// The source lines of the places at which an instrumented program reports.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace crosscheck {

// A place in a library has the one line 0.
using Places = std::unordered_map<std::uint32_t, std::vector<std::uint32_t>>;

// A listing has a row "PLACE LINE" for each line of each place.
Places read_places(std::string_view listing);

// From the output of `objdump -d -l`, for a program built from the file named `source`.
std::string listing_of(std::string_view disassembly, std::string_view source);

}  // namespace crosscheck
