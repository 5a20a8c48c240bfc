#include "harness/core/os/fatal.hpp"

#include <unistd.h>
#include <unwind.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <optional>
#include <vector>

#include "harness/core/os/own_process.hpp"
#include "harness/core/support/clock.hpp"
#include "harness/core/support/files.hpp"

// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" __attribute__((weak)) void __sanitizer_set_death_callback(void (*callback)());

namespace crosscheck {
namespace {

constexpr std::array kFatalSignals{SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGXCPU};
constexpr std::size_t kHandlersStackBytes = std::size_t{1} << 20;
constexpr unsigned kHandlerSeconds = 30;

struct Unwinding {
  Stack& stack;
  std::uintptr_t outermost;
  bool is_in_handler;  // Whose own frames lie on another stack, and are left out.
};

_Unwind_Reason_Code add_frame(_Unwind_Context* context, void* state) {
  auto& [stack, outermost, is_in_handler] = *static_cast<Unwinding*>(state);
  int was_interrupted = 0;
  const std::uintptr_t address = _Unwind_GetIPInfo(context, &was_interrupted);
  if (is_in_handler && was_interrupted == 0) return _URC_NO_REASON;
  stack.is_interrupted |= std::exchange(is_in_handler, false);
  if (address == 0 || stack.is_full() || _Unwind_GetCFA(context) > outermost)
    return _URC_END_OF_STACK;
  // A return address lies just after its call.
  stack.addresses[stack.size++] = was_interrupted != 0 ? address : address - 1;
  return _URC_NO_REASON;
}

}  // namespace

class FatalWatch::State {
 public:
  State(Stack& stack, std::function<void(const Exit&)> handler, std::uintptr_t outermost);
  State(const State&) = delete;
  ~State();

  void set_deadline(double seconds);
  void set_time_limit(double seconds);

 private:
  static void on_signal(int signal, siginfo_t* info, void* context);
  void restore() const;
  bool puts_off_deadline();

  static inline std::atomic<State*> watching = nullptr;
  Stack& stack_;
  std::function<void(const Exit&)> handler_;
  pid_t owner_;
  std::uintptr_t outermost_;
  std::unique_ptr<char[]> handlers_stack_;  // The handler must run even after a stack overflow.
  stack_t old_stack_{};
  std::vector<struct sigaction> old_actions_;
  std::optional<timer_t> timer_;
  double serves_until_ = 0;
  double limit_ = 0;  // 0 for a plain deadline. The next two are CPU times.
  double started_ = 0;
  double last_put_off_ = 0;
  int times_put_off_ = 0;
};

FatalWatch::State::State(Stack& stack, std::function<void(const Exit&)> handler,
                         std::uintptr_t outermost)
    : stack_(stack),
      handler_(std::move(handler)),
      owner_(getpid()),
      outermost_(outermost),
      handlers_stack_(new char[kHandlersStackBytes]),
      old_actions_(kFatalSignals.size()) {
  [[maybe_unused]] static const bool hooked = [] {
    const auto on_exit = [] { on_signal(0, nullptr, nullptr); };
    if (__sanitizer_set_death_callback != nullptr) __sanitizer_set_death_callback(on_exit);
    return std::atexit(on_exit) == 0;
  }();
  const stack_t own_stack{.ss_sp = handlers_stack_.get(), .ss_size = kHandlersStackBytes};
  sigaltstack(&own_stack, &old_stack_);
  struct sigaction action {};
  action.sa_sigaction = on_signal;
  action.sa_flags = SA_ONSTACK | SA_SIGINFO | SA_RESTART;
  for (std::size_t i = 0; i < kFatalSignals.size(); ++i)
    sigaction(kFatalSignals[i], &action, &old_actions_[i]);
  watching = this;
}

FatalWatch::State::~State() {
  watching = nullptr;
  if (timer_) timer_delete(*timer_);
  restore();
  sigaltstack(&old_stack_, nullptr);
}

void FatalWatch::State::restore() const {
  for (std::size_t i = 0; i < kFatalSignals.size(); ++i)
    sigaction(kFatalSignals[i], &old_actions_[i], nullptr);
}

void FatalWatch::State::set_deadline(double seconds) {
  if (!timer_) {
    sigevent event{};
    event.sigev_notify = SIGEV_THREAD_ID;
    event.sigev_signo = SIGXCPU;
    event._sigev_un._tid = gettid();
    if (timer_create(CLOCK_MONOTONIC, &event, &timer_.emplace()) != 0) fail_system("start a timer");
  }
  const auto whole = static_cast<std::time_t>(seconds);
  const itimerspec when{{},
                        {whole, static_cast<long>((seconds - static_cast<double>(whole)) * 1e9)}};
  timer_settime(*timer_, 0, &when, nullptr);
}

// To set a timer takes longer than many a case does, so one serves for all that start soon after
// it.
void FatalWatch::State::set_time_limit(double seconds) {
  if (seconds == limit_ && times_put_off_ == 0 && roughly_now() < serves_until_) return;
  const double slack = seconds / 100;
  serves_until_ = now() + slack;
  limit_ = seconds;
  started_ = last_put_off_ = cpu_seconds();
  times_put_off_ = 0;
  set_deadline(seconds + slack + kRoughSeconds);
}

// A process that was stopped gets one more second, and one that is short of a core gets as many as
// it makes use of.
bool FatalWatch::State::puts_off_deadline() {
  constexpr double kLeastUse = 0.01;
  const double used = cpu_seconds();
  const bool has_worked = used - std::exchange(last_put_off_, used) > kLeastUse;
  if (used - started_ >= limit_ || (times_put_off_++ > 0 && !has_worked)) return false;
  set_deadline(std::min(limit_, 1.0));
  return true;
}

void FatalWatch::State::on_signal(int signal, siginfo_t* info, void* /*context*/) {
  if (State* own = watching; signal == SIGXCPU && own != nullptr && own->puts_off_deadline())
    return;
  State* watch = watching.exchange(nullptr);
  if (watch == nullptr) return;
  watch->restore();
  // A fork, such as a death test's, dies in its own way.
  if (watch->owner_ == getpid()) {
    // A handler may allocate, and so wait for a lock that the interrupted code holds.
    alarm(kHandlerSeconds);
    if (watch->timer_) watch->set_deadline(0);
    Unwinding unwinding{watch->stack_, watch->outermost_, signal != 0};
    _Unwind_Backtrace(add_frame, &unwinding);
    if (watch->handler_)
      watch->handler_(
          {.signal = signal, .overrun = signal == SIGXCPU ? Overrun::Idle : Overrun::None});
    if (signal == SIGXCPU) _exit(1);
    alarm(0);
  }
  // A faulting instruction runs again, and the next handler then learns its true address.
  const bool recurs = signal != 0 && signal != SIGTRAP && signal != SIGXCPU && info->si_code > 0;
  if (signal != 0 && !recurs) raise(signal);
}

__attribute__((noinline))
FatalWatch::FatalWatch(Stack& stack, std::function<void(const Exit&)> handler)
    : state_(std::make_unique<State>(stack, std::move(handler),
                                     reinterpret_cast<std::uintptr_t>(__builtin_dwarf_cfa()))) {}
FatalWatch::~FatalWatch() = default;
void FatalWatch::set_deadline(double seconds) { state_->set_deadline(seconds); }
void FatalWatch::set_time_limit(double seconds) { state_->set_time_limit(seconds); }

void reset_fatal_signals() {
  for (const int signal : kFatalSignals) std::signal(signal, SIG_DFL);
}

}  // namespace crosscheck
