#include "harness/run/supervise.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

#include "harness/run/diagnostics.hpp"
#include "harness/run/usage.hpp"
#include "harness/support/clock.hpp"
#include "harness/support/interrupt.hpp"

namespace crosscheck {
namespace {

constexpr double kTick = 0.02;
constexpr std::size_t kErrorBytes = std::size_t{32} << 10;

// Reads what is waiting, once. Returns whether there may be more.
bool drain(int fd, std::string& text) {
  std::array<char, 1 << 16> buffer;
  const ssize_t got = read(fd, buffer.data(), buffer.size());
  if (got > 0) text.append(buffer.data(), got);
  return got > 0;
}

class Watch {
 public:
  Watch(const Child& child, const Streams& streams, const Limits& limits, bool server)
      : child_(child), streams_(streams), limits_(limits), server_(server) {}

  // The write ends stay open here, so the pipes never hang up and only `done` ends the wait.
  Ending until(int done) {
    std::array<pollfd, 4> fds{{{streams_.out.read.get(), POLLIN, 0},
                               {streams_.err.read.get(), POLLIN, 0},
                               {done, POLLIN, 0},
                               {server_ ? child_.ended_descriptor() : -1, POLLIN, 0}}};
    for (bool finished = false; !finished && ending_.exceeded == Kind::Passed;) {
      const int ready = poll(fds.data(), fds.size(), done < 0 ? 1 : static_cast<int>(kTick * 1000));
      check_interrupt();
      finished =
          ready > 0 ? fds[2].revents != 0 || fds[3].revents != 0 : done < 0 && child_.has_exited();
      // A pipe holds at most 1 MB. Beyond that, something that the program left behind is writing.
      for (int reads = finished ? 17 : 1;
           reads > 0 && (finished || fds[0].revents != 0) && drain(fds[0].fd, ending_.out); --reads)
        continue;
      for (int reads = finished ? 17 : 1;
           reads > 0 && (finished || fds[1].revents != 0) && drain(fds[1].fd, ending_.err); --reads)
        continue;
      if (ending_.err.size() > 2 * kErrorBytes)
        ending_.err.replace(kErrorBytes, ending_.err.size() - 2 * kErrorBytes, "\n");
      if (ending_.out.size() > limits_.output) ending_.exceeded = Kind::OutputLimit;
      if (!finished && now() >= sampled_ + kTick) sample();
    }
    return std::move(ending_);
  }

 private:
  // Waiting for a core is not the program's doing, so the wall clock counts only time asleep,
  // short of a far limit.
  void sample() {
    const Usage usage = group_usage(child_.pid());
    const double step =
        std::min(now() - sampled_, 5 * kTick);  // Longer, and crosscheck itself was held up.
    sampled_ = now();
    wall_ += step;
    if (!usage.runnable && usage.seconds == seconds_) asleep_ += step;
    seconds_ = usage.seconds;
    ending_.idle = asleep_ > limits_.seconds + 1 || wall_ > 30 * limits_.seconds + 10;
    if (ending_.idle || (server_ ? wall_ : seconds_) > limits_.seconds)
      ending_.exceeded = Kind::Timeout;
    if (usage.megabytes - child_.inherited_megabytes() > limits_.megabytes)
      ending_.exceeded = Kind::Memory;
  }

  const Child& child_;
  const Streams& streams_;
  const Limits& limits_;
  bool server_;
  Ending ending_;
  double sampled_ = now();
  double seconds_ = 0;
  double wall_ = 0;
  double asleep_ = 0;
};

}  // namespace

Streams::Streams() {
  fcntl(out.read.get(), F_SETFL, O_NONBLOCK);
  fcntl(err.read.get(), F_SETFL, O_NONBLOCK);
}

Ending supervise(Child child, const Streams& streams, const Limits& limits) {
  Ending ending = Watch(child, streams, limits, false).until(child.ended_descriptor());
  ending.exit = child.end();
  if (ending.exceeded == Kind::Passed && ending.exit.megabytes > limits.megabytes)
    ending.exceeded = Kind::Memory;
  if (ending.exceeded == Kind::Passed && ending.exit.seconds > limits.seconds)
    ending.exceeded = Kind::Timeout;
  return ending;
}

Ending supervise_request(const Child& server, const Streams& streams, int reply,
                         const Limits& limits) {
  return Watch(server, streams, limits, true).until(reply);
}

Ending run_command(const Command& command, std::string_view input, const Limits& limits) {
  InputFile file;
  const Streams streams;
  return supervise(
      Child::spawn(command, {file.holding(input), streams.out.write.get(), streams.err.write.get()},
                   limits.megabytes),
      streams, limits);
}

Outcome outcome_of(Ending ending, const Limits& limits) {
  Outcome outcome{ending.exceeded, std::move(ending.out)};
  const Exit& exit = ending.exit;
  if (ending.exceeded == Kind::Timeout) {
    outcome.detail =
        fmt::format(fmt::runtime(ending.idle ? "still waiting, well past the limit of {:g} s"
                                             : "more than {:g} s of CPU time"),
                    limits.seconds);
  } else if (ending.exceeded == Kind::Memory) {
    outcome.detail = fmt::format("more than {:g} MB of memory", limits.megabytes);
  } else if (ending.exceeded == Kind::OutputLimit) {
    outcome.detail = fmt::format("more than {} MB of output", limits.output >> 20);
    outcome.output.resize(4096);
  } else if (exit.signal == SIGXFSZ) {
    outcome.kind = Kind::OutputLimit;
    outcome.detail = "it wrote too large a file";
  } else if (!ending.clean()) {
    outcome.kind = ran_out_of_memory(ending.err) ? Kind::Memory : Kind::Crash;
    outcome.detail = exit.signal != 0
                         ? fmt::format("signal {} ({})", exit.signal, strsignal(exit.signal))
                         : fmt::format("exit status {}", exit.status);
    if (const std::string said = gist_of_errors(ending.err); !said.empty())
      outcome.detail += "\n" + said;
  }
  return outcome;
}

}  // namespace crosscheck
