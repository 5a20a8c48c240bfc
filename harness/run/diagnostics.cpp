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

}  // namespace

std::string gist_of_errors(std::string_view errors) {
  std::vector<std::string_view> lines = split_lines(errors);
  std::erase_if(lines, [](std::string_view line) {
    return trim(line).empty() || has_any(line, {"node:internal", "/.crosscheck/"});
  });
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
  for (const std::string_view text : lines) {
    frames = trim(text).starts_with("at ") ? frames + 1 : 0;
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
