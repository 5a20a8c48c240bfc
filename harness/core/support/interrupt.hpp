// Ctrl-C, SIGTERM and SIGHUP become an Interrupted exception at the next wait or long loop.
// A deadline that has passed becomes an OutOfTime there.
#pragma once

#include <csignal>
#include <cstdint>
#include <utility>

#include "harness/core/support/clock.hpp"
#include "harness/core/support/error.hpp"

namespace crosscheck {

// Also makes a write to a closed pipe an error and not a death. Programs inherit none of it.
void catch_signals();

bool interrupted();

inline volatile std::sig_atomic_t interrupt_pending = 0;

// It is no Error, so only the code that set the deadline catches it.
struct OutOfTime {};

// While it exists, it takes the place of any earlier one. kNever shields work that must finish.
class Deadline {
 public:
  explicit Deadline(double time) : outer_(std::exchange(current, time)) {}
  Deadline(const Deadline&) = delete;
  ~Deadline() { current = outer_; }

  static double time() { return current; }
  static void check() {
    if (current != kNever && now() > current) throw OutOfTime();
  }

 private:
  static inline double current = kNever;
  double outer_;
};

// It is cheap enough for an inner loop, as only some calls read the clock.
inline void check_interrupt() {
  static std::uint8_t calls = 0;
  if (interrupt_pending != 0) throw Interrupted();
  if (++calls == 0) Deadline::check();
}

// Lets what was found be reported. A further signal interrupts that too.
inline void acknowledge_interrupt() { interrupt_pending = 0; }

}  // namespace crosscheck
