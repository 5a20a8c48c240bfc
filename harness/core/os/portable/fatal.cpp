// Notices a crash by the standard signals, and a hang by a thread that watches the clock.
#include "harness/core/os/fatal.hpp"

#include <fmt/format.h>

#include <atomic>
#include <csignal>
#include <mutex>
#include <thread>

#include "harness/core/os/own_process.hpp"

namespace crosscheck {
namespace {

struct NamedSignal {
  int number;
  const char* name;
};
constexpr std::array kSignals{
#ifdef SIGBUS
    NamedSignal{SIGBUS, "Bus error"},
    NamedSignal{SIGTRAP, "Trace/breakpoint trap"},
#endif
    NamedSignal{SIGSEGV, "Segmentation fault"},
    NamedSignal{SIGABRT, "Aborted"},
    NamedSignal{SIGFPE, "Floating point exception"},
    NamedSignal{SIGILL, "Illegal instruction"}};

// Time is counted in the watcher's naps, so that a machine which stands still uses none of it.
constexpr double kNapSeconds = 0.02;

}  // namespace

class FatalWatch::State {
 public:
  explicit State(std::function<void(const Exit&)> handler) : handler_(std::move(handler)) {
    [[maybe_unused]] static const int hooked = std::atexit([] { tell({}); });
    for (std::size_t i = 0; i < kSignals.size(); ++i)
      old_handlers_[i] = std::signal(kSignals[i].number, on_signal);
    watching = this;
  }
  State(const State&) = delete;
  ~State() {
    naps_left = 0;
    // A case that ends just as its time runs out must leave its values to the report.
    if (watching.exchange(nullptr) == nullptr)
      std::this_thread::sleep_for(std::chrono::seconds(30));
    restore();
  }

  static void set_deadline(double seconds) {
    static std::once_flag started;
    std::call_once(started, [] { std::thread(watch_clock).detach(); });
    naps_left = static_cast<std::int64_t>(seconds / kNapSeconds) + 2;
  }

 private:
  static void watch_clock() {
    for (;;) {
      std::this_thread::sleep_for(std::chrono::duration<double>(kNapSeconds));
      if (--naps_left == 0 && tell({.overrun = Overrun::Idle})) std::_Exit(1);
    }
  }

  static bool tell(const Exit& exit) {
    const State* watch = watching.exchange(nullptr);
    if (watch == nullptr) return false;
    watch->restore();
    // A fork, such as a death test's, dies in its own way.
    if (watch->handler_ && watch->owner_ == own_process_id()) watch->handler_(exit);
    return true;
  }

  static void on_signal(int signal) {
    if (!tell({.signal = signal})) std::signal(signal, SIG_DFL);
    std::raise(signal);
  }

  void restore() const {
    for (std::size_t i = 0; i < kSignals.size(); ++i)
      std::signal(kSignals[i].number, old_handlers_[i]);
  }

  static inline std::atomic<State*> watching = nullptr;
  static inline std::atomic<std::int64_t> naps_left = 0;
  std::function<void(const Exit&)> handler_;
  int owner_ = own_process_id();
  std::array<void (*)(int), kSignals.size()> old_handlers_{};
};

FatalWatch::FatalWatch(Stack& /*stack*/, std::function<void(const Exit&)> handler)
    : state_(std::make_unique<State>(std::move(handler))) {}
FatalWatch::~FatalWatch() = default;
void FatalWatch::set_deadline(double seconds) { State::set_deadline(seconds); }
void FatalWatch::set_time_limit(double seconds) { State::set_deadline(seconds); }

Verdict verdict_of(const Exit& exit) {
  return exit.overrun != Overrun::None ? Verdict::Timeout
         : exit.clean()                ? Verdict::Passed
                                       : Verdict::Crash;
}

std::string describe(const Exit& exit, const Limits& limits) {
  for (const NamedSignal& one : kSignals) {
    if (one.number == exit.signal) return fmt::format("signal {} ({})", one.number, one.name);
  }
  return fmt::format("still waiting, well past the limit of {:g} s", limits.seconds);
}

}  // namespace crosscheck
