// Runs a C++ function: directly in a worker, or in a fork.
#include <unistd.h>

#include <csignal>

#include "harness/core/isolation/call.hpp"
#include "harness/core/os/messages.hpp"
#include "harness/core/os/pool.hpp"
#include "harness/core/support/interrupt.hpp"
#include "harness/programs/run/runnable.hpp"

namespace crosscheck {
namespace {

#if defined(__SANITIZE_ADDRESS__) || !defined(__OPTIMIZE__)
constexpr double kSlowBuild = 20;
#else
constexpr double kSlowBuild = 1;
#endif

using Function = std::function<Observation(const Case&)>;

Observation failed_with(const Cause& cause, std::string detail) {
  return {.verdict = cause.verdict, .detail = std::move(detail), .diagnostics = Diagnostics{cause}};
}

Observation call_catching(const Function& function, const Case& input) {
  try {
    return function(input);
  } catch (...) {
    const Thrown thrown = current_thrown();
    return failed_with(thrown.cause(),
                       "uncaught exception" + (thrown.what.empty() ? "" : ": " + thrown.what));
  }
}

Observation call_fresh(const Function& function, const Case& input, const Limits& limits) {
  const auto prepare = [&] {
    for (const int signal : {SIGINT, SIGTERM, SIGPIPE}) std::signal(signal, SIG_DFL);
    allow_stack(limits.megabytes);
  };
  const CallEnding ending =
      call_in_fork([&](const SendMessage& send) { send(pack(call_catching(function, input))); },
                   {.limits = limits, .prepare = prepare});
  if (ending.cause.verdict != Verdict::Passed) {
    const std::string_view printed =
        ending.cause.verdict == Verdict::Crash ? trim(ending.printed) : "";
    return failed_with(
        ending.cause, ending.detail + (printed.empty() ? "" : "\n" + last_lines(printed, 10, 400)));
  }
  auto seen = unpack<Observation>(ending.messages.at(0));
  seen.cost = {.seconds = ending.seconds, .megabytes = ending.megabytes};
  return seen;
}

// A copy of a worker from before its first direct call. The worker's own forks would inherit
// whatever state those calls have left, so fresh runs are forked from this.
class CleanCopy {
 public:
  Observation call(const Function& function, const Case& input, const Limits& limits) {
    send_message(requests_.write.get(), pack(Request{&function, &input.problem(), limits}),
                 pack(input.input()));
    return unpack<Observation>(receive(replies_));
  }

 private:
  struct Request {
    const Function* function;
    const LoadedProblem* problem;
    Limits limits;
  };

  static std::string receive(const Pipe& pipe) {
    for (std::string received;;) {
      std::string_view rest = received;
      if (const auto message = take_message(rest)) return std::string(*message);
      // The pool replaces a worker whose copy has been killed.
      if (read_more(pipe.read.get(), received) == 0) _exit(1);
      check_interrupt();
    }
  }

  Child start() {
    Child child = Child::fork(
        [this] {
          while (true) {
            const std::string bytes = receive(requests_);
            const auto request = unpack<Request>(bytes);
            const Case input(*request.problem,
                             unpack<Input>(std::string_view(bytes).substr(sizeof request)));
            input.typed();
            send_message(replies_.write.get(),
                         pack(call_fresh(*request.function, input, request.limits)));
          }
        },
        {});
    requests_.read.close();
    replies_.write.close();
    return child;
  }

  Pipe requests_;
  Pipe replies_;
  Child child_ = start();
};

std::optional<CleanCopy> clean_copy;

class FunctionRunnable : public Runnable {
 public:
  explicit FunctionRunnable(Function function) : function_(std::move(function)) {}

  Observation run(const Case& input, const Limits& limits, Start start) override {
    const Deadline none(kNever);
    input.typed();
    if (stays_in_process()) return call_catching(function_, input);
    const std::uint64_t key = input.hash() ^ reinterpret_cast<std::uintptr_t>(this);
    if (const auto death = DirectCall::death_in(key))
      return {Verdict::Crash, "", describe_death(*death, limits)};
    if (start != Start::Fresh && DirectCall::allowed()) {
      if (!clean_copy) {
        clean_copy.emplace();
        allow_stack(limits.megabytes);
      }
      take_sanitizer_report();  // Any so far is not this call's.
      const DirectCall call(limits, key);
      Observation seen = call_catching(function_, input);
      if (const auto report = take_sanitizer_report())
        seen = failed_with(report->cause, describe(*report));
      seen.cost.seconds = call.seconds();
      if (seen.cost.seconds <= limits.seconds) return seen;
    }
    return clean_copy ? clean_copy->call(function_, input, limits)
                      : call_fresh(function_, input, limits);
  }

  Limits allowance(Limits limits) const override {
    return {limits.seconds * kSlowBuild, limits.megabytes * std::min(kSlowBuild, 4.0)};
  }

 private:
  Function function_;
};

}  // namespace

std::shared_ptr<Runnable> function_runnable(Function function) {
  return std::make_shared<FunctionRunnable>(std::move(function));
}

}  // namespace crosscheck
