#pragma once

#include <chrono>
#include <ctime>
#include <limits>

namespace crosscheck {

constexpr double kNever = std::numeric_limits<double>::infinity();

using Clock = double (*)();

// Seconds on a steady clock that all processes share.
inline double now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

// That this process has used.
inline double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

}  // namespace crosscheck
