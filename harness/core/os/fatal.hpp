// Notices that this process is about to die or has hung, and records where it is.
#pragma once

#include <array>
#include <csignal>
#include <cstdint>
#include <ctime>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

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
// usual course. So do a call of exit() and a sanitizer's fatal report, with signal 0. The deadline
// does it with SIGXCPU, and ends the process. There may be only one at a time.
class FatalWatch {
 public:
  // The stack gets only the calls that are made after this one.
  explicit FatalWatch(Stack& stack, std::function<void(int signal)> handler = {});
  FatalWatch(const FatalWatch&) = delete;
  ~FatalWatch();

  // By the wall clock, from now. It interrupts the thread that first set one.
  void set_deadline(double seconds);
  // The same, but it is put off for as long as the machine may have held the process up.
  void set_time_limit(double seconds);

 private:
  static void on_signal(int signal, siginfo_t* info, void* context);
  void restore() const;
  bool puts_off_deadline();

  Stack& stack_;
  std::function<void(int)> handler_;
  pid_t owner_;
  std::uintptr_t outermost_;
  std::unique_ptr<char[]> handlers_stack_;  // The handler must run even after a stack overflow.
  stack_t old_stack_{};
  std::vector<struct sigaction> old_actions_;
  std::optional<timer_t> timer_;
  double set_at_ = 0;
  double limit_ = 0;  // 0 for a plain deadline. The next two are CPU times.
  double started_ = 0;
  double last_put_off_ = 0;
  int times_put_off_ = 0;
};

// For a fork, whose crash a test framework's handlers would report as that of the whole program.
void reset_fatal_signals();

}  // namespace crosscheck
