#pragma once

#include <chrono>
#include <limits>

namespace crosscheck {

constexpr double kNever = std::numeric_limits<double>::infinity();

using Clock = double (*)();

// Seconds on a steady clock that all processes share.
inline double now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace crosscheck
