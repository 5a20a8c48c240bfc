// The progress line, which is drawn on standard error if that is a terminal.
#pragma once

#include <functional>
#include <string>

namespace crosscheck {

bool is_terminal(int fd);

// Redraws it, a few times a second.
void show_progress(const std::function<std::string()>& line, bool at_once = false);
// Printable lines that stand above it until they are replaced or cleared.
void show_above_progress(const std::function<std::string()>& text);
void clear_progress();

}  // namespace crosscheck
