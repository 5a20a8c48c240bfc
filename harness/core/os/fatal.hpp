// Notices that this process is about to die or has hung, and says where it is.
#pragma once

#include <csignal>
#include <ctime>
#include <functional>
#include <string>
#include <vector>

namespace crosscheck {

using Frames = std::vector<void*>;

// While one exists, a fatal signal first calls the handler, and then takes its usual course. So do
// a call of exit() and a sanitizer's fatal report, with signal 0, and the deadline, with SIGXCPU;
// those three end the process with status 1. There may be only one at a time.
class FatalWatch {
 public:
  explicit FatalWatch(std::function<void(int signal, const Frames&)> handler);
  FatalWatch(const FatalWatch&) = delete;
  ~FatalWatch();

  // By the wall clock, from now. It interrupts the thread that made the watch.
  void set_deadline(double seconds) const;

 private:
  static void on_signal(int signal);
  void restore() const;

  std::function<void(int, const Frames&)> handler_;
  pid_t owner_;
  std::vector<char> stack_;  // The handler must run even after a stack overflow.
  stack_t old_stack_{};
  std::vector<struct sigaction> old_actions_;
  timer_t timer_{};
};

// For a fork, whose crash a test framework's handlers would report as that of the whole program.
void reset_fatal_signals();

// A line for each frame, the innermost first, by addr2line. The frames may be those of a fork.
std::vector<std::string> symbolise(const Frames& frames);

}  // namespace crosscheck
