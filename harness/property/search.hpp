// Tries a property's random cases in a worker, until one fails.
#pragma once

#include "harness/os/shared.hpp"
#include "harness/property/attempt.hpp"
#include "harness/property/marks.hpp"

namespace crosscheck {

class Search {
 public:
  // It outlives a worker that crashes.
  struct Position {
    std::uint64_t number;
    std::int64_t passed;
    std::int64_t oracle_threw;  // Of those that passed.
    std::int64_t discarded;
    int discarded_lately;
    int size;
  };

  // Without a `size`, sizes rise as RC_PARAMS says.
  Search(const Subject& subject, int cases, std::optional<int> size = std::nullopt)
      : declined(subject.active.size()),
        variants_(subject.active.size()),
        cases_(cases),
        size_(size) {}

  // Goes on from `at`, and stops at the first case that fails. It is Discarded if it gave up, and
  // NotRun if every case was skipped. A pass's message has the counts of its tags.
  Outcome run(const Subject& subject);

  void restart() {
    at[0] = {};
    std::fill_n(&declined[0], variants_, 0);
  }
  DrawnCase current_case() const { return {params_.seed, at->number, at->size}; }

  Shared<Position> at;
  Shared<std::int64_t> declined;  // Of the cases that passed, how many each variant refused.

 private:
  int next_size() const;
  Outcome try_cases(const Subject& subject, const Marks& marks);
  Outcome try_cases_in_worker(const Subject& subject);

  const detail::Params& params_ = detail::process_params();
  std::size_t variants_;
  int cases_;
  std::optional<int> size_;
  bool hunts_leak_ = false;
};

}  // namespace crosscheck
