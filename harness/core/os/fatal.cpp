#include "harness/core/os/fatal.hpp"

#include <dlfcn.h>
#include <execinfo.h>
#include <fmt/format.h>
#include <link.h>
#include <unistd.h>

#include <atomic>

#include "harness/core/os/environment.hpp"
#include "harness/core/os/supervise.hpp"
#include "harness/core/support/text.hpp"

// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" __attribute__((weak)) void __sanitizer_set_death_callback(void (*callback)());

namespace crosscheck {
namespace {

constexpr std::array kFatalSignals{SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGXCPU};
constexpr int kMostFrames = 64;
constexpr unsigned kHandlerSeconds = 30;

std::atomic<FatalWatch*> watching = nullptr;

Frames current_frames() {
  Frames frames(kMostFrames);
  frames.resize(backtrace(frames.data(), kMostFrames));
  return frames;
}

}  // namespace

FatalWatch::FatalWatch(std::function<void(int, const Frames&)> handler)
    : handler_(std::move(handler)),
      owner_(getpid()),
      stack_(std::size_t{1} << 20),
      old_actions_(kFatalSignals.size()) {
  [[maybe_unused]] static const bool hooked = [] {
    current_frames();  // The first call loads the unwinder, which a signal handler must not do.
    if (__sanitizer_set_death_callback != nullptr)
      __sanitizer_set_death_callback([] { on_signal(0); });
    return std::atexit([] { on_signal(0); }) == 0;
  }();
  const stack_t stack{.ss_sp = stack_.data(), .ss_size = stack_.size()};
  sigaltstack(&stack, &old_stack_);
  struct sigaction action {};
  action.sa_handler = on_signal;
  // The handler may start addr2line, and ASan crashes if vfork is called on another stack.
  action.sa_flags = __sanitizer_set_death_callback == nullptr ? SA_ONSTACK : 0;
  for (std::size_t i = 0; i < kFatalSignals.size(); ++i)
    sigaction(kFatalSignals[i], &action, &old_actions_[i]);
  sigevent event{};
  event.sigev_notify = SIGEV_THREAD_ID;
  event.sigev_signo = SIGXCPU;
  event._sigev_un._tid = gettid();
  if (timer_create(CLOCK_MONOTONIC, &event, &timer_) != 0) fail_system("start a timer");
  watching = this;
}

FatalWatch::~FatalWatch() {
  watching = nullptr;
  timer_delete(timer_);
  restore();
  sigaltstack(&old_stack_, nullptr);
}

void FatalWatch::restore() const {
  for (std::size_t i = 0; i < kFatalSignals.size(); ++i)
    sigaction(kFatalSignals[i], &old_actions_[i], nullptr);
}

void FatalWatch::set_deadline(double seconds) const {
  const auto whole = static_cast<std::time_t>(seconds);
  const itimerspec when{{},
                        {whole, static_cast<long>((seconds - static_cast<double>(whole)) * 1e9)}};
  timer_settime(timer_, 0, &when, nullptr);
}

void FatalWatch::on_signal(int signal) {
  const FatalWatch* watch = watching.exchange(nullptr);
  if (watch == nullptr) return;
  watch->restore();
  // A fork, such as a death test's, dies in its own way.
  if (watch->owner_ == getpid()) {
    // The handler allocates, so it may wait for a lock that the interrupted code holds.
    alarm(kHandlerSeconds);
    watch->set_deadline(0);
    watch->handler_(signal, current_frames());
    if (signal == 0 || signal == SIGXCPU) _exit(1);
  }
  if (signal != 0) raise(signal);
}

void reset_fatal_signals() {
  for (const int signal : kFatalSignals) std::signal(signal, SIG_DFL);
}

std::vector<std::string> symbolise(const Frames& frames) {
  // Each run of frames in one executable or library is one call.
  std::vector<Words> calls;
  const std::string tool = find_executable("addr2line");
  for (void* frame : tool.empty() ? Frames() : frames) {
    Dl_info info;
    link_map* module = nullptr;
    if (dladdr1(frame, &info, reinterpret_cast<void**>(&module), RTLD_DL_LINKMAP) == 0) continue;
    const std::string file = *module->l_name == 0 ? own_executable().string() : module->l_name;
    if (has_any(file, {"/libc.so", "/libstdc++.so", "san.so", "linux-vdso"})) continue;
    if (calls.empty() || calls.back()[2] != file) calls.push_back({tool, "-Cfpie", file});
    // A return address lies just after its call.
    calls.back().push_back(
        fmt::format("{:x}", reinterpret_cast<std::uintptr_t>(frame) - module->l_addr - 1));
  }
  std::vector<std::string> lines;
  for (const Words& call : calls) {
    const Exit exit = run_command({call, environment_with({}), "."}, "", {20, 4096});
    for (const std::string_view line : split_lines(exit.out))
      lines.push_back(replace_all(std::string(trim(line)), "(inlined by) ", ""));
  }
  return lines;
}

}  // namespace crosscheck
