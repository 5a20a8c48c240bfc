// Notices that this process is about to die or has hung, and records where it is.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>

#include "harness/core/os/exit.hpp"

namespace crosscheck {

// The calls in progress, the innermost first. Filling it allocates nothing, as the heap may be
// ruined.
struct Stack {
  std::array<std::uintptr_t, 256> addresses;  // Each lies within its call's instruction.
  std::size_t size;
  bool is_interrupted;  // The first address is no call, but where a signal struck.

  // Then it is most likely a recursion without end.
  bool is_full() const { return size == addresses.size(); }
};

// While one exists, a fatal signal first fills the stack and calls the handler, and then takes its
// usual course. So do a call of exit() and a sanitizer's fatal report, whose Exit is clean. The
// deadline does it with an overrun, and ends the process. There may be only one at a time.
class FatalWatch {
 public:
  // The stack gets only the calls that are made after this one.
  explicit FatalWatch(Stack& stack, std::function<void(const Exit&)> handler = {});
  FatalWatch(const FatalWatch&) = delete;
  ~FatalWatch();

  // By the wall clock, from now. It interrupts the thread that first set one.
  void set_deadline(double seconds);
  // The same, but it is put off for as long as the machine may have held the process up.
  void set_time_limit(double seconds);

 private:
  class State;
  std::unique_ptr<State> state_;
};

// For a fork, whose crash a test framework's handlers would report as that of the whole program.
void reset_fatal_signals();

}  // namespace crosscheck
