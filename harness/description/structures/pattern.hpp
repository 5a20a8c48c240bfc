// Reads a regular expression as ECMAScript and Python both do.
#pragma once

#include <string>

namespace crosscheck {

// The same in the POSIX syntax that libfa reads, with nothing left to its leniency. Throws
// std::invalid_argument with the reason and the place.
std::string as_posix(const std::string& pattern);

}  // namespace crosscheck
