#include "harness/programs/run/warm.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>

namespace crosscheck {

WarmRunner::WarmRunner(const Command& command, double stack_megabytes)
    : server_(Child::spawn(command,
                           {input_.holding(""), streams_.out.write.get(), streams_.err.write.get(),
                            requests_.read.get(), replies_.write.get()},
                           stack_megabytes, true)) {
  fcntl(replies_.read.get(), F_SETFL, O_NONBLOCK);
}

WarmRunner::Result WarmRunner::await(const Limits& limits, Exit& exit) {
  busy_ = true;
  exit = supervise_request(server_, streams_, replies_.read.get(), limits);
  if (exit.overrun != Overrun::None) return Result::TooHeavy;
  std::array<char, 64> reply{};
  if (read(replies_.read.get(), reply.data(), reply.size() - 1) <= 0) return Result::Broken;
  busy_ = false;
  char* rest = nullptr;
  const auto status = static_cast<int>(std::strtol(reply.data(), &rest, 10));
  exit.set_status(status < 0 ? SIGKILL : status);
  exit.megabytes = std::strtod(rest, nullptr) / 1024;
  if (status != 0) return Result::Failed;
  busy_ = exit.megabytes > limits.megabytes;
  return busy_ ? Result::TooHeavy : Result::Answered;
}

WarmRunner::Result WarmRunner::run(std::string_view input, const Limits& limits, Exit& exit) {
  if (!std::exchange(ready_, true) && await({10, 4096}, exit) != Result::Answered)
    return Result::Broken;
  input_.holding(input);
  if (!write_all(requests_.write.get(), "r")) return Result::Broken;
  // Past a moment, a warm start saves little, and the run is made again cold.
  const double seconds = std::max(limits.seconds / 8, std::min(limits.seconds / 3, 0.7));
  return await({seconds, limits.megabytes / 2, limits.output}, exit);
}

}  // namespace crosscheck
