// Does numbered units of work in forked workers.
//
// Workers are expendable, which lets C++ solvers be called directly. If one crashes, hangs or
// outgrows its memory, a new worker does the unit again, and there each call gets its own fork.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "harness/core/os/exit.hpp"
#include "harness/core/support/clock.hpp"
#include "harness/core/support/wire.hpp"

namespace crosscheck {

// What a worker is given.
struct WorkUnit {
  std::uint64_t number;
  std::function<void(std::string_view)> send;
  std::function<bool()> should_stop;
};

struct PoolWork {
  enum class Next { Continue, Stop, Abandon };  // Stop lets workers finish, and Abandon kills them.

  std::uint64_t jobs;
  std::uint64_t units;
  // In a worker. Returns false if this unit and all later ones turn out not to exist.
  std::function<bool(const WorkUnit&)> work;
  // In this process. A unit that is done again sends its messages again.
  std::function<void(std::uint64_t unit, std::string_view message)> receive = {};
  std::function<Next()> tick = [] { return Next::Continue; };
};

// For a debugger: from now on all work is done in this process, and C++ is called with no limits.
void stay_in_process(bool stay = true);
bool stays_in_process();

// An Error in a worker is thrown here.
void run_in_workers(const PoolWork& work);

inline void run_pool(const PoolWork& work) {
  if (!stays_in_process()) return run_in_workers(work);
  const auto stopped = [&] { return work.tick() != PoolWork::Next::Continue; };
  for (std::uint64_t unit = 0; unit < work.units && !stopped(); ++unit) {
    if (!work.work({unit, [&](std::string_view message) { work.receive(unit, message); }, stopped}))
      return;
  }
}

// Does one job in a worker, and returns what `work(unit)` gave there.
template <class Result>
Result in_worker(const auto& work) {
  Result result{};
  run_pool({1, 1,
            [&](const WorkUnit& unit) {
              unit.send(pack(work(unit)));
              return true;
            },
            [&](std::uint64_t, std::string_view message) { result = unpack<Result>(message); }});
  return result;
}

// While one exists, the pool kills its worker for passing the limits.
class DirectCall {
 public:
  // False outside a worker, and in one that is redoing a unit.
  static bool allowed();

  // In a worker that is redoing a unit: how the call with this key ended the one before it, if it
  // did. Each death is told once.
  static std::optional<Exit> death_in(std::uint64_t key);

  // In such a worker: how the one before it ended, for whatever reason.
  static const Exit& ending_before();

  DirectCall(const Limits& limits, std::uint64_t key, double started = now());
  DirectCall(const DirectCall&) = delete;
  ~DirectCall();

  double seconds() const;  // So far, by the wall clock.

 private:
  double started_;
};

}  // namespace crosscheck
