#include "harness/run/diagnostics.hpp"

#include <algorithm>

#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kLines = 10;
constexpr std::size_t kFrames = 6;
constexpr std::size_t kWidth = 400;

bool has_any(std::string_view text, std::initializer_list<std::string_view> marks) {
  return std::any_of(marks.begin(), marks.end(), [&](std::string_view mark) {
    return text.find(mark) != std::string_view::npos;
  });
}

// Leaves out the frames of the runtime and of our drivers. Python quotes source below a frame.
std::vector<std::string_view> programs_own_lines(std::string_view errors) {
  std::vector<std::string_view> lines;
  bool quoting = false;
  for (const std::string_view line : split_lines(errors)) {
    if (quoting && line.starts_with("    ")) continue;
    const bool foreign = has_any(line, {"node:internal", "/.crosscheck/"});
    quoting = foreign && line.starts_with("  File ");
    if (!foreign && !trim(line).empty()) lines.push_back(line);
  }
  return lines;
}

}  // namespace

std::string gist_of_errors(std::string_view errors) {
  const std::vector<std::string_view> lines = programs_own_lines(errors);
  std::vector<std::string> kept;
  const auto keep = [&](std::string_view line) { kept.emplace_back(line.substr(0, kWidth)); };
  auto line = std::find_if(lines.begin(), lines.end(), [](std::string_view text) {
    return has_any(text, {"ERROR: AddressSanitizer", ": runtime error: ", ": Assertion '"});
  });
  if (line != lines.end()) {
    keep(*line);
    const auto is_frame = [](std::string_view text) { return trim(text).starts_with('#'); };
    for (line = std::find_if(line, lines.end(), is_frame);
         line != lines.end() && is_frame(*line) && kept.size() <= kFrames; ++line) {
      if (!has_any(*line,
                   {"libc.so", "libstdc++.so", "__libc_", "__GI_", "_start ", "pthread_kill"}))
        keep(*line);
    }
    return join(kept, "\n");
  }
  // Java, Node and Go put the cause above the frames, so a long run of frames is cut from its end.
  std::size_t frames = 0;
  bool goroutines = false;
  for (const std::string_view text : lines) {
    goroutines |= text.starts_with("goroutine ") || text == "runtime stack:";
    frames = goroutines || trim(text).starts_with("at ") ? frames + 1 : 0;
    if (frames <= kFrames) keep(text);
  }
  if (kept.size() > kLines) kept.erase(kept.begin(), kept.end() - kLines);
  return join(kept, "\n");
}

bool ran_out_of_memory(std::string_view errors) {
  return has_any(errors, {"java.lang.OutOfMemoryError", "heap out of memory", "\nMemoryError",
                          "std::bad_alloc", "memory allocation of ", "runtime: out of memory"});
}

}  // namespace crosscheck
