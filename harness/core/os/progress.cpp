#include "harness/core/os/progress.hpp"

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

}  // namespace

bool is_terminal(int fd) { return isatty(fd) != 0 && environment("TERM") != "dumb"; }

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
