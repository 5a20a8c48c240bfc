// Reads what a crashed program wrote to standard error.
#pragma once

#include <string>
#include <string_view>

namespace crosscheck {

// A sanitizer's headline and top frames, or else the last lines that say something.
std::string gist_of_errors(std::string_view errors);

// Whether a runtime gave up for want of memory before crosscheck stopped it.
bool ran_out_of_memory(std::string_view errors);

}  // namespace crosscheck
