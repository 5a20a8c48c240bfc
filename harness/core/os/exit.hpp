// The limits of a process, and how it ended.
#pragma once

#include <string>

#include "harness/core/support/verdict.hpp"

namespace crosscheck {

struct Limits {
  double seconds;    // CPU time.
  double megabytes;  // Resident memory.
  std::size_t output = std::size_t{32} << 20;
};

// Of a long standard error, the start and the end are kept, and the lines that start with this.
// isolation/sanitizer_reports.hpp says what it marks.
constexpr char kReportMark = '\x1f';

enum class Overrun { None, Time, Idle, Memory, Output };  // Idle is time by the wall clock.

// How a process ended.
struct Exit {
  int status = 0;
  int signal = 0;
  double seconds = 0;
  double megabytes =
      0;  // At the peak. If that is below this process's own, the most that was sampled.
  Overrun overrun = Overrun::None;
  std::string out = {};
  std::string err = {};  // Its start and its end, if it is long.

  void set_status(int from_wait);
  bool clean() const { return overrun == Overrun::None && status == 0 && signal == 0; }
};

// Passed if it ended well.
Verdict verdict_of(const Exit& exit);

// The limit that it broke, or else its signal or status.
std::string describe(const Exit& exit, const Limits& limits);

}  // namespace crosscheck
