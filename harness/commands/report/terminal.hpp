// Standard output, standard error and the progress line.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace crosscheck {

bool under_github_actions();
bool wants_colour();

// Text for people, already printable. Under GitHub Actions, no line of it can be a workflow
// command.
void say(std::string_view text);

// "crosscheck: MESSAGE" on standard error, made printable.
void warn(std::string_view message);

// To standard output, byte for byte.
void emit(std::string_view bytes);

// Redraws the progress line, a few times a second, if standard error is a terminal.
void show_progress(const std::function<std::string()>& line, bool at_once = false);
// Printable lines that stand above it until they are replaced or cleared.
void show_above_progress(const std::function<std::string()>& text);
void clear_progress();

}  // namespace crosscheck
