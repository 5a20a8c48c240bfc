// Reads what a crashed program wrote to standard error.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace crosscheck {

// Leaves out the frames of the runtime and of our drivers.
std::string without_foreign_frames(std::string_view errors);

// The sanitizers' reports, or else the last lines that say something.
std::string gist_of_errors(std::string_view errors);

// The frames of the stack in such a gist, as the language writes them.
std::vector<std::string> frames_in(std::string_view gist);

// "the Python module numpy", if the program failed for want of a library. Otherwise "". A method
// may count on libraries that its judge loads for it.
std::string missing_library(std::string_view errors, bool method);

// Whether a program stopped at a name or a library that does not exist, whatever its input.
bool names_something_missing(std::string_view errors);

// Whether a program that ended badly tripped over a mistake of its own, and did not mean to stop.
bool is_programming_error(std::string_view errors);

// Whether a runtime gave up for want of memory before crosscheck stopped it.
bool ran_out_of_memory(std::string_view errors);

// What went wrong in a method's driver, outside the solution's own code. Otherwise "".
std::string driver_failure(std::string_view errors);

}  // namespace crosscheck
