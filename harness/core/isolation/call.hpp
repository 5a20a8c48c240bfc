// Runs C++ code in a fork, so that a crash, a hang or a sanitizer's report ends nothing else, and
// reads how it ended.
#pragma once

#include <functional>

#include "harness/core/isolation/sanitizers.hpp"
#include "harness/core/os/exit.hpp"

namespace crosscheck {

using SendMessage = std::function<void(std::string_view)>;

struct Isolation {
  Limits limits;
  // The call may have this many parts, each of which gets the time limit by `limit_part`.
  int parts = 1;
  // If set, the call is stopped after so many seconds, to see where it is.
  double sample_after = 0;
  std::function<void()> prepare = [] {};  // In the fork, before it is watched.
};

struct CallEnding {
  std::vector<std::string> messages;  // That it sent, however it ended.
  bool has_returned = false;
  Cause cause;                // Its verdict is Passed if it returned, and no sanitizer objected.
  std::string detail;         // The cause in words.
  std::vector<Frame> frames;  // Where it was, unless a sanitizer's report says that.
  std::string leak;           // LeakSanitizer's report, if the call asked for one.
  std::string printed;        // On both streams, up to any report.
  double seconds = 0;
  double megabytes = 0;
};

// The call must catch its own exceptions.
CallEnding call_in_fork(const std::function<void(const SendMessage&)>& call,
                        const Isolation& isolation);

// In such a call: it runs out of time after this much more CPU time, or never for 0.
void limit_part(double seconds);

// In words, how a process ended that should have returned from a call.
inline std::string describe_death(const Exit& exit, const Limits& limits) {
  return exit.clean() ? "it called exit(), and so never returned" : describe(exit, limits);
}

inline std::string describe(const SanitizerReport& report) {
  return "a sanitizer reported an error\n" + report.text;
}

}  // namespace crosscheck
