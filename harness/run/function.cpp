// Runs a C++ function as a solver.
#include <fcntl.h>
#include <unistd.h>

#include <csignal>

#include "harness/run/pool.hpp"
#include "harness/run/solver.hpp"
#include "harness/run/supervise.hpp"

namespace crosscheck {
namespace {

#if defined(__SANITIZE_ADDRESS__) || !defined(__OPTIMIZE__)
constexpr double kSlowBuild = 20;
#else
constexpr double kSlowBuild = 1;
#endif

// Ends an answer, to tell it from a call of exit().
constexpr char kReturned = '\0';

class FunctionSolver : public Solver {
 public:
  explicit FunctionSolver(std::function<std::string(const Case&)> solve)
      : solve_(std::move(solve)) {}

  Outcome run(const Case& input, const Limits& limits, Start start) override {
    input.typed();
    if (start == Start::Quick && DirectCall::allowed()) {
      const DirectCall call(limits);
      try {
        std::string answer = solve_(input);
        if (!call.late()) return {Kind::Passed, std::move(answer)};
      } catch (...) {
        return forked(input, limits);
      }
    }
    return forked(input, limits);
  }

  Limits allowance(Limits limits) const override {
    return {limits.seconds * kSlowBuild, limits.megabytes * std::min(kSlowBuild, 4.0)};
  }
  bool is_program() const override { return false; }

 private:
  Outcome forked(const Case& input, const Limits& limits) {
    const Streams streams;
    const auto call = [&] {
      for (const int signal : {SIGINT, SIGTERM, SIGPIPE}) std::signal(signal, SIG_DFL);
      allow_stack(limits.megabytes);
      try {
        write_all(streams.out.write.get(), solve_(input) + kReturned);
      } catch (const std::exception& error) {
        write_all(STDERR_FILENO, std::string("uncaught exception: ") + error.what());
        throw;
      }
    };
    const Descriptor nothing(open("/dev/null", O_RDONLY | O_CLOEXEC));
    Outcome outcome = outcome_of(
        supervise(
            Child::fork(call, {nothing.get(), streams.err.write.get(), streams.err.write.get()}),
            streams, limits),
        limits);
    if (outcome.kind != Kind::Passed) return outcome;
    if (!outcome.output.ends_with(kReturned))
      return {Kind::Crash, "", "it called exit() and gave no answer"};
    outcome.output.pop_back();
    return outcome;
  }

  std::function<std::string(const Case&)> solve_;
};

}  // namespace

std::shared_ptr<Solver> function_solver(std::function<std::string(const Case&)> solve) {
  return std::make_shared<FunctionSolver>(std::move(solve));
}

}  // namespace crosscheck
