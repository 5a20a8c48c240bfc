#include "harness/core/os/supervise.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

#include "harness/core/os/messages.hpp"
#include "harness/core/os/peak.hpp"
#include "harness/core/os/usage.hpp"
#include "harness/core/support/clock.hpp"
#include "harness/core/support/interrupt.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

constexpr double kTick = 0.02;
constexpr std::size_t kErrorBytes = std::size_t{32} << 10;
constexpr std::size_t kLongLine = 1024;

// What the watched process is.
enum class Role { Program, Server, Launcher };

class Watch {
 public:
  Watch(const Child& child, const Streams& streams, const Limits& limits, Role role)
      : child_(child), streams_(streams), limits_(limits), role_(role) {}

  // The write ends stay open here, so the pipes never hang up and only `done` ends the wait.
  Exit until(int done) {
    std::array<pollfd, 4> fds{
        {{streams_.out.read.get(), POLLIN, 0},
         {streams_.err.read.get(), POLLIN, 0},
         {done, POLLIN, 0},
         {role_ == Role::Server ? child_.ended_descriptor() : -1, POLLIN, 0}}};
    for (bool finished = false; !finished && exit_.overrun == Overrun::None;) {
      const int ready = poll(fds.data(), fds.size(), static_cast<int>(kTick * 1000));
      check_interrupt();
      finished = ready > 0 ? fds[2].revents != 0 || fds[3].revents != 0 : child_.has_exited();
      for (const auto& [stream, text] : {std::pair(fds[0], &exit_.out), {fds[1], &exit_.err}}) {
        int reads = finished ? kReadsToEmptyPipe : stream.revents != 0 ? 1 : 0;
        while (reads > 0 && read_more(stream.fd, *text) > 0) --reads;
      }
      if (exit_.err.size() > 3 * kErrorBytes) cut_errors();
      if (exit_.out.size() > limits_.output) exit_.overrun = Overrun::Output;
      if (finished || now() < taken_.sampled + kTick) continue;
      Deadline::check();
      sample();
    }
    return std::move(exit_);
  }

 private:
  // It cuts between lines, unless they are very long.
  void cut_errors() {
    std::string& text = exit_.err;
    const auto near = [&](std::size_t at) {
      const std::size_t line = text.rfind('\n', at);
      return line != std::string::npos && at - line < kLongLine ? line : at;
    };
    if (head_ == 0) head_ = near(kErrorBytes);
    const std::size_t size = near(text.size() - kErrorBytes) - head_;
    std::string kept;
    for (const std::string_view line : split_lines(std::string_view(text).substr(head_, size))) {
      if (line.starts_with(kReportMark) && head_ + kept.size() < kErrorBytes * 3 / 2)
        kept.append("\n").append(line.substr(0, kLongLine));
    }
    text.replace(head_, size, kept + "\n");
    head_ += kept.size();
  }

  void sample() {
    const Usage usage = group_usage(child_.pid(), role_ != Role::Launcher,
                                    limits_.megabytes + child_.inherited_megabytes());
    taken_.add(usage);
    if ((role_ == Role::Server ? taken_.wall : taken_.on_cpu) > limits_.seconds)
      exit_.overrun = Overrun::Time;
    if (taken_.asleep > limits_.seconds + 1 || taken_.is_far_past(limits_.seconds))
      exit_.overrun = Overrun::Idle;
    exit_.megabytes = std::max(exit_.megabytes, usage.megabytes - child_.inherited_megabytes());
    if (exit_.megabytes > limits_.megabytes) exit_.overrun = Overrun::Memory;
  }

  const Child& child_;
  const Streams& streams_;
  const Limits& limits_;
  Role role_;
  Exit exit_;
  std::size_t head_ = 0;  // Of standard error, how much is there to stay.
  TimeTaken taken_;
};

}  // namespace

Exit held_to(Exit exit, const Limits& limits) {
  if (exit.overrun == Overrun::None && exit.megabytes > limits.megabytes)
    exit.overrun = Overrun::Memory;
  if (exit.overrun == Overrun::None && exit.seconds > limits.seconds) exit.overrun = Overrun::Time;
  return exit;
}

Streams::Streams() {
  fcntl(out.read.get(), F_SETFL, O_NONBLOCK);
  fcntl(err.read.get(), F_SETFL, O_NONBLOCK);
}

Exit supervise(Child child, const Streams& streams, const Limits& limits) {
  return held_to(
      child.end(Watch(child, streams, limits, Role::Program).until(child.ended_descriptor())),
      limits);
}

Exit supervise_request(const Child& server, const Streams& streams, int reply,
                       const Limits& limits) {
  return Watch(server, streams, limits, Role::Server).until(reply);
}

Exit run_command(const Command& command, std::string_view input, const Limits& limits) {
  InputFile file;
  const Streams streams;
  std::vector descriptors{file.holding(input), streams.out.write.get(), streams.err.write.get()};
  if (!hides_peaks_up_to(limits.megabytes))
    return supervise(Child::spawn(command, descriptors, limits.megabytes), streams, limits);
  const Pipe report;
  descriptors.push_back(report.write.get());
  Child child = Child::spawn(through_launcher(command), descriptors, limits.megabytes);
  Exit exit =
      child.end(Watch(child, streams, limits, Role::Launcher).until(child.ended_descriptor()));
  read_launcher_report(report.read.get(), command, exit);
  return held_to(std::move(exit), limits);
}

Verdict verdict_of(const Exit& exit) {
  if (exit.overrun == Overrun::Time || exit.overrun == Overrun::Idle) return Verdict::Timeout;
  if (exit.overrun == Overrun::Memory) return Verdict::Memory;
  if (exit.overrun == Overrun::Output || exit.signal == SIGXFSZ) return Verdict::OutputLimit;
  return exit.clean() ? Verdict::Passed : Verdict::Crash;
}

std::string describe(const Exit& exit, const Limits& limits) {
  switch (exit.overrun) {
    case Overrun::Time: return fmt::format("more than {:g} s of CPU time", limits.seconds);
    case Overrun::Idle:
      return fmt::format("still waiting, well past the limit of {:g} s", limits.seconds);
    case Overrun::Memory: return fmt::format("more than {:g} MB of memory", limits.megabytes);
    case Overrun::Output: return fmt::format("more than {} MB of output", limits.output >> 20);
    case Overrun::None: break;
  }
  return exit.signal != 0 ? fmt::format("signal {} ({})", exit.signal, strsignal(exit.signal))
                          : fmt::format("exit status {}", exit.status);
}

}  // namespace crosscheck
