#include "harness/commands/report/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include "harness/core/support/clock.hpp"
#include "harness/core/support/files.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

double next_progress = 0;
std::string progress;
std::string above;
std::size_t lines_drawn = 0;

bool is_terminal(int fd) { return isatty(fd) != 0 && environment("TERM") != "dumb"; }

std::string erasure() {
  const std::size_t lines = std::exchange(lines_drawn, 0);
  return lines == 0   ? ""
         : lines == 1 ? "\r\x1b[J"
                      : "\r\x1b[" + std::to_string(lines - 1) + "A\x1b[J";
}

// With wrapping off, and within the window's height, each line is one row that can be reached
// again.
void draw() {
  winsize window{};
  ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
  std::vector<std::string_view> lines = split_lines(above);
  lines.resize(std::min<std::size_t>(lines.size(), window.ws_row > 2 ? window.ws_row - 2 : 22));
  std::string text = erasure() + "\x1b[?7l";
  for (const std::string_view line : lines) text.append(line) += '\n';
  lines_drawn = lines.size() + 1;
  write_all(STDERR_FILENO, text + progress + "\x1b[?7h");
}

bool shows_progress() {
  static const bool shown = is_terminal(STDERR_FILENO);
  return shown;
}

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

void show_progress(const std::function<std::string()>& line, bool at_once) {
  if (!shows_progress() || (now() < next_progress && !at_once)) return;
  next_progress = now() + 0.1;
  progress = replace_all(printable(line()), "\n", " ");
  draw();
}

void show_above_progress(const std::function<std::string()>& text) {
  if (!shows_progress()) return;
  above = text() + "\n";
  draw();
}

void clear_progress() {
  above.clear();
  write_all(STDERR_FILENO, erasure());
}

}  // namespace crosscheck
