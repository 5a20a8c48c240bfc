// Runs a C++ function: directly in a worker, or in a fork.
#include <fcntl.h>
#include <unistd.h>

#include <csignal>

#include "harness/core/os/pool.hpp"
#include "harness/core/support/interrupt.hpp"
#include "harness/core/support/wire.hpp"
#include "harness/programs/run/runnable.hpp"

namespace crosscheck {
namespace {

#if defined(__SANITIZE_ADDRESS__) || !defined(__OPTIMIZE__)
constexpr double kSlowBuild = 20;
#else
constexpr double kSlowBuild = 1;
#endif

constexpr const char* kExited = "it called exit() and gave no answer";

using Function = std::function<Observation(const Case&)>;

Observation call_catching(const Function& function, const Case& input) {
  try {
    return function(input);
  } catch (const std::bad_alloc& error) {
    return {Verdict::Memory, "", std::string("uncaught exception: ") + error.what()};
  } catch (const std::exception& error) {
    return {Verdict::Crash, "", std::string("uncaught exception: ") + error.what()};
  } catch (...) {
    return {Verdict::Crash, "", "uncaught exception"};
  }
}

Observation call_in_fork(const Function& function, const Case& input, const Limits& limits) {
  const Streams streams;
  const auto call = [&] {
    for (const int signal : {SIGINT, SIGTERM, SIGPIPE}) std::signal(signal, SIG_DFL);
    allow_stack(limits.megabytes);
    write_all(streams.out.write.get(), pack(call_catching(function, input)));
  };
  const Descriptor nothing(open("/dev/null", O_RDONLY | O_CLOEXEC));
  const int errors = streams.err.write.get();
  Observation ended = observation_of(
      supervise(Child::fork(call, {nothing.get(), errors, errors}), streams, limits), limits);
  if (ended.verdict != Verdict::Passed) return {ended.verdict, "", ended.detail};
  if (ended.answer.empty()) return {Verdict::Crash, "", kExited};
  auto seen = unpack<Observation>(ended.answer);
  seen.cost = ended.cost;
  return seen;
}

// A copy of a worker from before its first direct call. The worker's own forks would inherit
// whatever state those calls have left, so fresh runs are forked from this.
class CleanCopy {
 public:
  Observation call(const Function& function, const Case& input, const Limits& limits) {
    send(requests_, pack(Request{&function, &input.problem(), limits}) + pack(input.input()));
    return unpack<Observation>(receive(replies_));
  }

 private:
  struct Request {
    const Function* function;
    const LoadedProblem* problem;
    Limits limits;
  };

  static void send(const Pipe& pipe, const std::string& bytes) {
    write_all(pipe.write.get(), pack(bytes));
  }

  static std::string receive(const Pipe& pipe, std::size_t size = 0) {
    std::string bytes(size > 0 ? size : unpack<std::size_t>(receive(pipe, sizeof size)), '\0');
    for (std::size_t done = 0; done < bytes.size();) {
      const ssize_t got = read(pipe.read.get(), &bytes[done], bytes.size() - done);
      check_interrupt();
      if (got == 0) _exit(1);  // The pool replaces a worker whose copy has been killed.
      done += std::max<ssize_t>(got, 0);
    }
    return bytes;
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
            send(replies_, pack(call_in_fork(*request.function, input, request.limits)));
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
      return {Verdict::Crash, "", death->clean() ? kExited : describe(*death, limits)};
    if (start != Start::Fresh && DirectCall::allowed()) {
      if (!clean_copy) {
        clean_copy.emplace();
        allow_stack(limits.megabytes);
      }
      const DirectCall call(limits, key);
      Observation seen = call_catching(function_, input);
      seen.cost.seconds = call.seconds();
      if (seen.cost.seconds <= limits.seconds) return seen;
    }
    return clean_copy ? clean_copy->call(function_, input, limits)
                      : call_in_fork(function_, input, limits);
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
