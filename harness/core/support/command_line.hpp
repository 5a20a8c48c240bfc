// Splits a command line as a shell would, but expands nothing.
#pragma once

#include <string>
#include <vector>

namespace crosscheck {

// Throws a UserError that names the option, if the line is empty or needs a real shell.
std::vector<std::string> split_command(const std::string& line, const std::string& option);

}  // namespace crosscheck
