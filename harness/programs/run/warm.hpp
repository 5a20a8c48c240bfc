// Talks to a warm runner: a loaded process that runs a program once for each request.
//
// The runner reads one byte from descriptor 3, runs the program on descriptors 0, 1 and 2, and
// writes "STATUS PEAK_KILOBYTES\n" to descriptor 4. The status is as wait() gives it, or -1 for a
// bad end that only a cold run can describe. The runner writes one such line first, when it is
// ready, and it exits if it cannot run this program faithfully.
//
// The program gets the runner's last arguments. If CROSSCHECK_SEEDED is set, each {seed} in them
// stands for the number on standard input.
#pragma once

#include <bit>

#include "harness/core/os/supervise.hpp"

namespace crosscheck {

// Whether the warm run with this number is also run cold, to compare: 4, 16, 64 and 256, and then
// one in 512.
inline bool is_sampled(std::uint64_t run) {
  return run % 512 == 0 || (std::has_single_bit(run) && std::countr_zero(run) % 2 == 0 && run > 1);
}

class WarmRunner {
 public:
  enum class Result {
    Answered,
    Failed,    // The program ended badly.
    TooHeavy,  // It came near a limit, which only a cold run can judge. The runner is spent.
    Broken,
  };

  WarmRunner(const Command& command, double stack_megabytes);

  // `exit` has the program's output and status, if it answered or failed.
  Result run(std::string_view input, const Limits& limits, Exit& exit);

  // A request may have been given up, or it may have been killed with the strays of a pool.
  bool is_gone() const { return busy_ || server_.has_exited(); }

 private:
  Result await(const Limits& limits, Exit& exit);

  InputFile input_;
  Streams streams_;
  Pipe requests_;
  Pipe replies_;
  Child server_;
  bool ready_ = false;
  bool busy_ = false;
};

}  // namespace crosscheck
