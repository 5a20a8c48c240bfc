#include "harness/library/search/restart.hpp"

#include "harness/library/search/strategies.hpp"

namespace crosscheck::library {

Restart restart_search(const Subject& subject, const Outcome& wanted, bool may_grow,
                       std::uint64_t seed, Patience patience, const WorkUnit& unit) {
  Worker worker(seed, INT64_MAX, subject.active.size(), true);
  const Marks none(false);
  CaseRunner runner(
      subject, worker,
      {.until = now() + patience.seconds, .most_started = patience.runs, .looks_for_leaks = false},
      unit, none);
  Knowledge known{.may_grow = may_grow, .is_timed = true};
  run_strategies(runner, known, 0, 1);
  if (!runner.finish().fails_like(wanted)) return {worker.at->started};
  return {worker.at->started, worker.latest_case().choices};
}

}  // namespace crosscheck::library
