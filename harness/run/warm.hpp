// Talks to a warm runner: a loaded process that runs a program once for each request.
//
// The runner reads one byte from descriptor 3, runs the program on descriptors 0, 1 and 2, and
// writes "STATUS PEAK_KILOBYTES\n" to descriptor 4. It writes one such line first, when it is
// ready, and it exits if it cannot run this program faithfully.
#pragma once

#include "harness/os/supervise.hpp"

namespace crosscheck {

class WarmRunner {
 public:
  enum class Result {
    Answered,
    Failed,    // The program ended badly.
    TooHeavy,  // It came near a limit, which only a cold run can judge. The runner is spent.
    Broken,
  };

  WarmRunner(const Command& command, double stack_megabytes);

  Result run(std::string_view input, const Limits& limits, std::string& output);

  // It may be killed between requests, with the strays of a pool that ends.
  bool is_gone() const { return server_.has_exited(); }

  // The peak that the runner gave for the latest answer.
  double megabytes() const { return megabytes_; }
  // What came on standard error with it.
  const std::string& errors() const { return errors_; }

 private:
  Result await(const Limits& limits, std::string& output);

  InputFile input_;
  Streams streams_;
  Pipe requests_;
  Pipe replies_;
  Child server_;
  bool ready_ = false;
  double megabytes_ = 0;
  std::string errors_;
};

}  // namespace crosscheck
