#include "harness/report/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include "harness/support/clock.hpp"
#include "harness/support/files.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

double next_progress = 0;
std::size_t progress_width = 0;

bool is_terminal(int fd) { return isatty(fd) != 0 && environment("TERM") != "dumb"; }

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

void show_progress(const std::function<std::string()>& line) {
  static const bool shown = is_terminal(STDERR_FILENO);
  if (!shown || now() < next_progress) return;
  next_progress = now() + 0.1;
  winsize window{};
  ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
  std::string text = printable(line().substr(0, window.ws_col > 1 ? window.ws_col - 1 : 79));
  progress_width = std::max(progress_width, text.size());
  text.resize(progress_width, ' ');
  write_all(STDERR_FILENO, "\r" + text);
}

void clear_progress() {
  if (progress_width > 0)
    write_all(STDERR_FILENO, "\r" + std::string(std::exchange(progress_width, 0), ' ') + "\r");
}

}  // namespace crosscheck
