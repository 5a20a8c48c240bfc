// Standard output and standard error, clear of the progress line.
#pragma once

#include <string>
#include <string_view>

#include "harness/core/os/progress.hpp"

namespace crosscheck {

bool wants_colour();

// Text for people, already printable. Under GitHub Actions, no line of it can be a workflow
// command.
void say(std::string_view text);

// "crosscheck: MESSAGE" on standard error, made printable.
void warn(std::string_view message);

// To standard output, byte for byte.
void emit(std::string_view bytes);

}  // namespace crosscheck
