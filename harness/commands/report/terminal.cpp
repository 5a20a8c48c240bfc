#include "harness/commands/report/terminal.hpp"

#include <unistd.h>

#include "harness/core/report/github.hpp"
#include "harness/core/support/files.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {

bool wants_colour() { return is_terminal(STDOUT_FILENO) && environment("NO_COLOR").empty(); }

void emit(std::string_view bytes) {
  clear_progress();
  if (!write_all(STDOUT_FILENO, bytes) && errno != EPIPE) fail_system("write to standard output");
}

void say(std::string_view text) { emit(inert(text)); }

void warn(std::string_view message) {
  clear_progress();
  write_all(STDERR_FILENO, inert("crosscheck: " + printable(message) + "\n"));
}

}  // namespace crosscheck
