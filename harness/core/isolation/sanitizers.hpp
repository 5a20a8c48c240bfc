// Hears the sanitizers that this program was built with, even if they let it go on. They hand over
// their text through a hook, so nothing that the code under test prints can pass for a report.
#pragma once

#include "harness/core/isolation/sanitizer_reports.hpp"

namespace crosscheck {

// What the sanitizers have said in one process.
struct SanitizerLog {
  std::array<char, std::size_t{128} << 10> text;
  std::size_t size;
  std::size_t taken;
  bool forgets;  // What has been taken, to make room.
  int owner;     // If set, what a fork of that process says is left out, as in a death test.

  std::string_view all() const { return {text.data(), size}; }
};

// From now on this process writes there, so that it may be read after the process has died.
void log_sanitizers_into(SanitizerLog& log);

// The first report since the last call, other than one of a leak. Its place can then be reported
// again.
std::optional<SanitizerReport> take_sanitizer_report();

// By LeakSanitizer, which reports it. False without that, and in the test's own process, which it
// checks at exit.
bool has_leaked();

// Whether the program has AddressSanitizer. Without it, the other two do nothing.
bool checks_addresses();
void forbid_memory(const void* start, std::size_t bytes);
void allow_memory(const void* start, std::size_t bytes);

}  // namespace crosscheck
