#include "harness/commands/report/terminal.hpp"

#include <unistd.h>

#include "harness/core/support/files.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

// The runner looks for :: after leading spaces, Unicode ones too, and for ##[ anywhere.
std::string inert(std::string_view text) {
  if (!under_github_actions()) return std::string(text);
  std::string safe;
  bool leading = true;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    safe += leading && text.substr(i).starts_with("::") ? "\\x3a" : std::string(1, c);
    leading = c == '\n' || (leading && (c <= ' ' || c > '~'));
  }
  return replace_all(std::move(safe), "##[", "#\\x23[");
}

}  // namespace

bool under_github_actions() { return environment("GITHUB_ACTIONS") == "true"; }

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
