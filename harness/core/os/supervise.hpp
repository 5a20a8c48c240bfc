// Collects what a process prints, and holds it to its limits.
#pragma once

#include "harness/core/os/process.hpp"
#include "harness/core/support/verdict.hpp"

namespace crosscheck {

// The pipes for a process's standard output and error.
struct Streams {
  Streams();
  Pipe out;
  Pipe err;
};

struct Limits {
  double seconds;    // CPU time.
  double megabytes;  // Resident memory.
  std::size_t output = std::size_t{32} << 20;
};

// Of a long standard error, the start and the end are kept, and the lines that start with this.
// isolation/sanitizer_reports.hpp says what it marks.
constexpr char kReportMark = '\x1f';

// Adds the overrun that its time or its memory shows, unless it has one.
Exit held_to(Exit exit, const Limits& limits);

// Until the process exits.
Exit supervise(Child child, const Streams& streams, const Limits& limits);

// Until a server makes `reply` readable. Time is by the wall clock, and the server lives on.
Exit supervise_request(const Child& server, const Streams& streams, int reply,
                       const Limits& limits);

Exit run_command(const Command& command, std::string_view input, const Limits& limits);

// Passed if it ended well.
Verdict verdict_of(const Exit& exit);

// The limit that it broke, or else its signal or status.
std::string describe(const Exit& exit, const Limits& limits);

}  // namespace crosscheck
