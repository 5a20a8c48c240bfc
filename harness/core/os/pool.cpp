#include "harness/core/os/pool.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstring>
#include <map>
#include <optional>

#include "harness/core/os/messages.hpp"
#include "harness/core/os/process.hpp"
#include "harness/core/os/shared.hpp"
#include "harness/core/os/usage.hpp"
#include "harness/core/os/workspace.hpp"
#include "harness/core/support/clock.hpp"
#include "harness/core/support/error.hpp"
#include "harness/core/support/interrupt.hpp"

namespace crosscheck {
namespace {

constexpr std::uint64_t kNoUnit = ~std::uint64_t{0};
constexpr int kDeathsPerUnit = 3;

struct alignas(64) Slot {
  std::atomic<std::uint64_t> unit = kNoUnit;
  std::atomic<double> deadline = 0;  // Of the direct call in progress, if there is one.
  std::atomic<double> seconds = 0;
  std::atomic<double> megabytes = 0;
  std::atomic<std::uint64_t> key = 0;
  std::atomic<bool> finished = false;
};

struct Control {
  std::atomic<std::uint64_t> next = 0;
  std::atomic<bool> stop = false;
};

struct Header {
  std::uint64_t unit;
  ExitStatus error;  // kAgreed for an ordinary message.
};

bool in_process = false;
Slot* direct_slot = nullptr;
// A new worker inherits these: how the one before it ended, and the call that was to blame.
Exit last_ending;
std::optional<std::uint64_t> fatal_call;

class Pool {
 public:
  explicit Pool(const PoolWork& work)
      : work_(work), workers_(std::min(work.jobs, work.units)), slots_(workers_.size()) {}
  Pool(const Pool&) = delete;
  ~Pool() {
    workers_.clear();
    end_strays();
  }

  void run() {
    for (std::size_t i = 0; i < workers_.size(); ++i) start(i, kNoUnit);
    while (std::any_of(workers_.begin(), workers_.end(),
                       [](const Worker& worker) { return worker.child.has_value(); })) {
      wait();
      for (std::size_t i = 0; i < workers_.size(); ++i) attend(i);
      check_interrupt();
      const PoolWork::Next next = work_.tick();
      if (next == PoolWork::Next::Abandon) return;
      if (next == PoolWork::Next::Stop) control_->stop = true;
    }
  }

 private:
  struct Worker {
    std::optional<Child> child;
    Descriptor messages;
    std::string received;
    TimeTaken taken = TimeTaken();
    double deadline = 0;  // Of the call that took it.
  };

  void start(std::size_t index, std::uint64_t redo) {
    Slot& slot = *new (&slots_[index]) Slot{redo};
    Pipe pipe;
    fcntl(pipe.read.get(), F_SETFL, O_NONBLOCK);
    const Descriptor nothing(open("/dev/null", O_RDWR | O_CLOEXEC));
    Worker& worker = workers_[index];
    worker.child.emplace(Child::fork([&] { serve(slot, pipe.write.get()); },
                                     {nothing.get(), nothing.get(), nothing.get()}));
    worker.messages = std::move(pipe.read);
    worker.received.clear();
  }

  void serve(Slot& slot, int messages) {
    const auto send = [&](std::string_view bytes, ExitStatus error) {
      send_message(messages, pack(Header{slot.unit, error}), bytes);
    };
    WorkUnit unit{slot.unit, [&](std::string_view bytes) { send(bytes, kAgreed); },
                  [&] { return control_->stop.load(std::memory_order_relaxed); }};
    try {
      bool more = unit.number == kNoUnit || work_.work(unit);
      direct_slot = &slot;
      while (more && !control_->stop && (slot.unit = unit.number = control_->next++) < work_.units)
        more = work_.work(unit);
    } catch (const Interrupted&) {
      return;
    } catch (const Error& error) {
      send(error.what(), error.status);
    } catch (const std::exception& error) {
      send(error.what(), kHarnessFailed);
    }
    slot.finished = true;
  }

  // Waking for every message would take a core from the workers, so busy ones are left to queue up.
  // Only a worker's end cuts that pause short.
  void wait() {
    std::vector<pollfd> fds;
    for (const Worker& worker : workers_) {
      if (worker.child) fds.push_back({worker.child->ended_descriptor(), POLLIN, 0});
    }
    if (now() < woke_ + 0.002 && !backlog_) poll(fds.data(), fds.size(), 2);
    for (const Worker& worker : workers_) fds.push_back({worker.messages.get(), POLLIN, 0});
    poll(fds.data(), fds.size(), 20);
    woke_ = now();
    backlog_ = false;
  }

  void read_messages(Worker& worker) {
    for (int reads = 0; reads < 64; ++reads) {
      const ssize_t got = read_more(worker.messages.get(), worker.received);
      if (got <= 0) break;
      backlog_ |= static_cast<std::size_t>(got) > kReadBytes / 2;
    }
    std::string_view rest = worker.received;
    while (std::optional<std::string_view> message = take_message(rest)) {
      Header header{};
      unpack_one(*message, header);
      if (header.error != kAgreed) throw Error(header.error, std::string(*message));
      work_.receive(header.unit, *message);
    }
    worker.received.erase(0, worker.received.size() - rest.size());
  }

  // A machine that is busy or held up is no fault of the call's, so its time is measured.
  static Overrun overrun_of(Worker& worker, const Slot& slot) {
    const double deadline = slot.deadline;
    TimeTaken& taken = worker.taken;
    if (deadline == 0 || now() < taken.sampled + 0.02) return Overrun::None;
    const pid_t pid = worker.child->pid();
    Usage usage = process_usage(pid);
    if (usage.megabytes - worker.child->inherited_megabytes() > slot.megabytes)
      return Overrun::Memory;
    if (std::exchange(worker.deadline, deadline) != deadline) {
      taken = TimeTaken(usage.seconds);
      return Overrun::None;
    }
    const Usage group = group_usage(pid, false, kNever);
    usage.seconds = group.seconds;
    usage.runnable = group.runnable;
    taken.add(usage);
    if (now() < deadline ||
        (taken.on_cpu + taken.asleep < slot.seconds && !taken.is_far_past(slot.seconds)))
      return Overrun::None;
    return taken.on_cpu > taken.asleep ? Overrun::Time : Overrun::Idle;
  }

  void attend(std::size_t index) {
    Worker& worker = workers_[index];
    const Slot& slot = slots_[index];
    if (!worker.child) return;
    const bool died = worker.child->has_exited();
    const Overrun overrun = slot.finished || died ? Overrun::None : overrun_of(worker, slot);
    if (!slot.finished && !died && overrun == Overrun::None) return read_messages(worker);
    const Exit exit = worker.child->end({.overrun = overrun});
    worker.child.reset();
    read_messages(worker);
    worker.messages.close();
    if (slot.finished || interrupted()) return;
    const std::uint64_t unit = slot.unit < work_.units ? slot.unit.load() : kNoUnit;
    if (++deaths_[unit] == kDeathsPerUnit) {
      throw HarnessError(
          fmt::format("a worker keeps dying outside any solver ({}); look at the problem's "
                      "generators and measures",
                      exit.signal != 0 ? strsignal(exit.signal) : "it exits"));
    }
    // SIGKILL comes from outside, as when the machine is short of memory.
    if (died && slot.deadline != 0 && exit.signal != SIGKILL) fatal_call = slot.key;
    last_ending = exit;
    start(index, unit);
    fatal_call.reset();
  }

  const PoolWork& work_;
  std::vector<Worker> workers_;
  Shared<Slot> slots_;
  Shared<Control> control_;
  std::map<std::uint64_t, int> deaths_;
  double woke_ = 0;
  bool backlog_ = false;
};

}  // namespace

void run_in_workers(const PoolWork& work) { Pool(work).run(); }

void stay_in_process(bool stay) { in_process = stay; }
bool stays_in_process() { return in_process; }

bool DirectCall::allowed() { return direct_slot != nullptr; }

std::optional<Exit> DirectCall::death_in(std::uint64_t key) {
  if (fatal_call != key) return std::nullopt;
  fatal_call.reset();
  return last_ending;
}

const Exit& DirectCall::ending_before() { return last_ending; }

DirectCall::DirectCall(const Limits& limits, std::uint64_t key, double started)
    : started_(started) {
  direct_slot->key.store(key, std::memory_order_relaxed);
  direct_slot->seconds.store(limits.seconds, std::memory_order_relaxed);
  direct_slot->megabytes.store(limits.megabytes, std::memory_order_relaxed);
  direct_slot->deadline.store(started_ + limits.seconds, std::memory_order_release);
}

DirectCall::~DirectCall() { direct_slot->deadline.store(0, std::memory_order_release); }

double DirectCall::seconds() const { return now() - started_; }

}  // namespace crosscheck
