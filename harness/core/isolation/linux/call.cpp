#include "harness/core/isolation/call.hpp"

#include <fcntl.h>
#include <sys/time.h>

#include <csignal>
#include <iostream>

#include "harness/core/os/messages.hpp"
#include "harness/core/os/shared.hpp"
#include "harness/core/os/supervise.hpp"

namespace crosscheck {
namespace {

// What a fork leaves in shared memory, where its death cannot take it.
struct Remains {
  bool has_returned;
  Stack stack;
  SanitizerLog log;
};

Exit run_fork(const std::function<void(const SendMessage&)>& call, const Isolation& isolation,
              Remains& remains) {
  const Streams streams;
  const auto watched_call = [&] {
    isolation.prepare();
    log_sanitizers_into(remains.log);
    FatalWatch watch(remains.stack);
    if (isolation.sample_after > 0) watch.set_deadline(isolation.sample_after);
    call([&](std::string_view message) { send_message(streams.out.write.get(), message); });
    remains.has_returned = true;
  };
  const Descriptor nothing(open("/dev/null", O_RDONLY | O_CLOEXEC));
  const int errors = streams.err.write.get();
  Limits whole = isolation.limits;
  whole.seconds *= isolation.parts;
  std::cout.flush();
  Exit exit = supervise(Child::fork(watched_call, {nothing.get(), errors, errors}), streams, whole);
  if (exit.signal == SIGPROF) exit.overrun = Overrun::Time;
  return exit;
}

// A sanitizer also prints to standard error what it gave to the log.
std::string printed_before(const std::string& errors, std::string_view log) {
  const std::size_t end = log.empty() ? std::string::npos : errors.find(log.substr(0, 200));
  return errors.substr(0, end);
}

}  // namespace

CallEnding call_in_fork(const std::function<void(const SendMessage&)>& call,
                        const Isolation& isolation) {
  const Shared<Remains> remains;
  const Exit exit = run_fork(call, isolation, remains[0]);
  CallEnding ending{.has_returned = remains->has_returned && exit.clean(),
                    .printed = printed_before(exit.err, remains->log.all()),
                    .seconds = exit.seconds,
                    .megabytes = exit.megabytes};
  for (std::string_view rest = exit.out; const auto message = take_message(rest);)
    ending.messages.emplace_back(*message);
  for (const SanitizerReport& report : reports_in(remains->log.all())) {
    if (report.is_leak) ending.leak = report.text;
    if (report.is_leak || exit.overrun != Overrun::None) continue;
    ending.cause = report.cause;
    ending.detail = describe(report);
    return ending;
  }
  if (ending.has_returned) return ending;
  ending.cause = {exit.clean() ? Verdict::Crash : verdict_of(exit), exit.signal, exit.status};
  ending.detail = describe_death(exit, isolation.limits);
  ending.frames = users_frames(remains->stack);
  if (!ending.frames.empty() && !remains->stack.is_full())
    ending.cause.place = ending.frames[0].place;
  return ending;
}

void limit_part(double seconds) {
  const auto micros = static_cast<std::int64_t>(seconds * 1e6);
  const itimerval when{{}, {micros / 1'000'000, micros % 1'000'000}};
  std::signal(SIGPROF, SIG_DFL);
  setitimer(ITIMER_PROF, &when, nullptr);
}

}  // namespace crosscheck
