#include "harness/property/search.hpp"

#include "harness/os/pool.hpp"
#include "harness/property/sanitizers.hpp"
#include "harness/support/wire.hpp"

namespace crosscheck {

// Sizes rise to the greatest, as often as the number of cases allows. Discards raise them
// further.
int Search::next_size() const {
  if (size_) return *size_;
  const std::int64_t sizes = std::int64_t{params_.maxSize} + 1;
  const std::int64_t round = std::min(sizes, cases_ - at->passed / sizes * sizes);
  return static_cast<int>(at->passed % sizes * params_.maxSize /
                          std::max<std::int64_t>(1, round - 1)) +
         at->discarded_lately / 10;
}

// In a worker. It stops at the first case that does not pass, unless that is discarded.
Outcome Search::try_cases(const Subject& subject, const Marks& marks) {
  detail::TagCounts tags;
  const bool leaked_before = has_leaked();
  for (; at->passed < cases_; ++at->number) {
    const DrawnCase drawn{params_.seed, at->number, at->size = next_size()};
    Drawer drawer(drawn, subject.arguments);
    Outcome outcome = attempt_here(subject, drawer);
    if (!outcome.failed()) marks.add(outcome.verdict == Verdict::Passed ? '.' : 'x');
    if (outcome.verdict == Verdict::Passed) {
      ++at->passed;
      at->oracle_threw += outcome.oracle_threw ? 1 : 0;
      for (const std::size_t variant : outcome.declined) ++declined[variant];
      at->discarded_lately = 0;
      if (!outcome.tags.empty()) ++tags[std::move(outcome.tags)];
    } else if (outcome.failed()) {
      return outcome;
    } else if (++at->discarded > std::int64_t{params_.maxDiscardRatio} * cases_) {
      // A skip sets its own case aside, and the test only if no case has passed.
      if (at->passed > 0) outcome.verdict = Verdict::Discarded;
      return outcome;
    } else {
      ++at->discarded_lately;
    }
    if (hunts_leak_ && has_leaked()) return {Verdict::Crash, "it leaked memory"};
  }
  if (!leaked_before && !hunts_leak_ && has_leaked()) return {Verdict::Memory};
  return {Verdict::Passed,
          tags.empty() ? "" : detail::distribution_text(cases_, std::move(tags)) + "\n"};
}

Outcome Search::try_cases_in_worker(const Subject& subject) {
  Outcome first;
  const Marks marks(detail::marks_cases());
  const auto work = [&](const WorkUnit& unit) {
    if (DirectCall::allowed() || stays_in_process()) {
      become_worker(subject);
      listen_for_sanitizers();
      unit.send(pack(try_cases(subject, marks)));
    } else {
      const std::optional<Exit> death = DirectCall::death_in(0);
      unit.send(pack(death ? Outcome{Verdict::Crash, describe(*death, subject.limits)}
                           : Outcome{Verdict::Timeout, "it broke the limit on time or on memory"}));
    }
    return true;
  };
  run_pool({1, 1, work,
            [&](std::uint64_t, std::string_view message) { first = unpack<Outcome>(message); },
            [] { return PoolWork::Next::Continue; }});
  return first;
}

Outcome Search::run(const Subject& subject) {
  Outcome first = try_cases_in_worker(subject);
  if (first.verdict != Verdict::Memory) return first;
  // Looking for leaks is slow, so it is done after each case only once one is known.
  hunts_leak_ = true;
  restart();
  first = try_cases_in_worker(subject);
  hunts_leak_ = false;
  return first.verdict == Verdict::Passed
             ? Outcome{Verdict::Flaky, "it leaked memory, but not when its cases were run again"}
             : first;
}

}  // namespace crosscheck
