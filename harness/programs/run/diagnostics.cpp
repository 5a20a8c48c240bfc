#include "harness/programs/run/diagnostics.hpp"

#include <algorithm>
#include <array>

#include "harness/core/support/text.hpp"
#include "harness/programs/run/sanitizer_reports.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kLines = 10;
constexpr std::size_t kFrames = 6;
constexpr std::size_t kWidth = 400;

}  // namespace

// Python quotes source below a frame.
std::string without_foreign_frames(std::string_view errors) {
  if (!has_any(errors, {"node:internal", "/.crosscheck/"})) return std::string(errors);
  std::string kept;
  bool quoting = false;
  for (const std::string_view line : split_lines(errors)) {
    if (quoting && line.starts_with("    ")) continue;
    const bool foreign = has_any(line, {"node:internal", "/.crosscheck/"});
    quoting = foreign && line.starts_with("  File ");
    if (!foreign) kept.append(line) += '\n';
  }
  return kept;
}

std::string gist_of_errors(std::string_view errors) {
  if (const std::vector<SanitizerReport> reports = reports_in(errors); !reports.empty())
    return text_of(reports);
  std::vector<std::string> kept;
  // Java, Node and Go put the cause above the frames, so a long run of frames is cut from its end.
  std::size_t frames = 0;
  bool goroutines = false;
  const std::string own = without_foreign_frames(errors);
  for (const std::string_view text : split_lines(own)) {
    if (trim(text).empty()) continue;
    goroutines |= text.starts_with("goroutine ") || text == "runtime stack:";
    frames = goroutines || trim(text).starts_with("at ") ? frames + 1 : 0;
    if (frames <= kFrames) kept.emplace_back(text.substr(0, kWidth));
  }
  if (kept.size() > kLines) kept.erase(kept.begin(), kept.end() - kLines);
  return join(kept, "\n");
}

std::vector<std::string> frames_in(std::string_view gist) {
  std::vector<std::string> frames;
  for (const std::string_view whole : split_lines(gist)) {
    const std::string_view line = trim(whole);
    const std::size_t name = line.find(" in ");
    if (line.starts_with('#') && has_any(line, {" 0x"}) && name != std::string_view::npos)
      frames.emplace_back(line.substr(name + 4));
    else if (line.starts_with("at ") || line.starts_with("File \"") ||
             has_any(line, {".go:", " panicked at "}))
      frames.emplace_back(line);
  }
  std::erase_if(frames, [](const std::string& frame) {
    return has_any(frame, {"libsanitizer", "libasan", " /usr/"});
  });
  return frames;
}

std::string missing_library(std::string_view errors, bool method) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kMarks{
      {{"ModuleNotFoundError: No module named '", "the Python module "},
       {"Error: Cannot find module '", "the Node module "},
       {"Cannot find package '", "the Node package "},
       {"error while loading shared libraries: ", "the shared library "},
       {"Caused by: java.lang.ClassNotFoundException: ", "the Java class "}}};
  for (const auto& [mark, what] : kMarks) {
    const std::size_t at = errors.find(mark);
    if (at == std::string_view::npos) continue;
    const std::string_view rest = errors.substr(at + mark.size());
    return std::string(what).append(rest.substr(0, rest.find_first_of("':\n")));
  }
  if (!method) return "";
  if (has_any(errors,
              {"name 'SortedList' is not", "name 'SortedDict' is not", "name 'SortedSet' is not"}))
    return "the Python module sortedcontainers";
  if (has_any(errors, {"ReferenceError: _ is not"})) return "the Node module lodash";
  return has_any(errors, {"PriorityQueue is not defined", "ReferenceError: Queue is not"})
             ? "the queues of datastructures-js"
             : "";
}

std::string driver_failure(std::string_view errors) {
  constexpr std::string_view kMark = "crosscheck's driver failed: ";
  const std::size_t at = errors.rfind(kMark);
  return at == std::string_view::npos ? "" : std::string(errors.substr(at + kMark.size()));
}

bool names_something_missing(std::string_view errors) {
  return has_any(errors,
                 {"\nNameError:", "\nUnboundLocalError:", "\nImportError:", "\nReferenceError:"}) ||
         !missing_library(errors, false).empty();
}

bool is_programming_error(std::string_view errors) {
  if (names_something_missing(errors)) return true;
  // Python quotes the line that raised an exception, and Node the line that threw one.
  if (const std::size_t frame = errors.rfind("\n  File \""); frame != std::string_view::npos) {
    const std::string_view last = errors.substr(frame);
    if (has_any(last, {" raise ", ":raise ", "\nAssertionError"})) return false;
    return !has_any(last, {"\nValueError", "\nEOFError"}) || has_any(last, {"values to unpack"});
  }
  if (has_any(errors, {"\nNode.js v"})) return !has_any(errors, {"throw ", "AssertionError"});
  return has_any(errors, {"NullPointerException", "IndexOutOfBoundsException", "ClassCastException",
                          "ArithmeticException", "StackOverflowError", "NoSuchElementException",
                          "NegativeArraySizeException", "index out of bounds", "attempt to ",
                          "called `Option::unwrap()`", "panic: runtime error", "fatal error: ",
                          "'std::out_of_range'", "'std::length_error'", "stack smashing",
                          "free(): ", "malloc(): ", "double free", "corrupted "}) ||
         ran_out_of_memory(errors);
}

bool ran_out_of_memory(std::string_view errors) {
  return has_any(errors, {"java.lang.OutOfMemoryError", "heap out of memory", "\nMemoryError",
                          "std::bad_alloc", "memory allocation of ", "runtime: out of memory"});
}

}  // namespace crosscheck
