// Writes a pattern in the POSIX syntax that libfa reads, with nothing left to its leniency.
#pragma once

#include <string>

namespace crosscheck {

// Throws std::invalid_argument with the reason and the place.
std::string as_posix(const std::string& pattern);

}  // namespace crosscheck
