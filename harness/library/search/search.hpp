// Tries a property's new cases in workers, until one fails.
//
// With a number of cases, one worker runs them all, so a seed decides the result. A timed search
// has a worker on each core, and goes in rounds. After each, what the workers learned is merged and
// stored, and new ones start from it. So even a property that leaks keeps memory flat.
#pragma once

#include <deque>

#include "harness/library/frameworks/campaign.hpp"
#include "harness/library/saved/case_cache.hpp"
#include "harness/library/search/exhaustion.hpp"

namespace crosscheck::library {

struct Goal {
  std::uint64_t seed;
  std::int64_t cases;
  // These cases come straight from the seed, at this size.
  std::optional<int> size = {};
  Campaign campaign = {};
  std::vector<Choices> saved = {};
  double extra_seconds = 0;  // For more cases, after that number of them.
  bool is_exhaustive = false;
};

class Search {
 public:
  struct Stop {
    // Discarded if it gave up, NotRun if every case was skipped, and Rejected as a case is.
    Outcome outcome;
    DrawnCase plan = {};
    std::vector<bool> active = {};  // The variants that it was run on.
    bool is_large = false;
  };

  struct Totals {
    std::int64_t passed = 0;
    std::int64_t oracle_threw = 0;
    std::int64_t discarded = 0;
    int largest_size = 0;
    std::vector<std::int64_t> declined;  // By each variant.
  };

  Search(const Subject& subject, Goal goal);

  // Goes on to the next case that fails, or to the end.
  Stop run(const Subject& subject);
  // Later cases keep to the usual sizes, for this reason.
  void stop_growing(const std::string& reason);

  KeptCases take_kept() { return std::move(kept_); }
  bool has_left_threads() const { return has_left_threads_; }
  // Time that was spent on its behalf, between two runs.
  void charge(double seconds) { searched_ += seconds; }
  Tried tried() const;

  Totals totals() const;
  // How it searched, to follow the number of cases: ", at sizes up to 258, guided by 41 edges".
  std::string reach() const;
  const Walk& walk() const { return walk_; }
  // Lines on its tags, its time, its cache, and what it set aside.
  std::string remarks() const;

 private:
  struct WorkerReport;

  bool is_done() const;
  void start_again();
  RoundLimits next_round(const Subject& subject) const;
  WorkerReport run_worker(const Subject& subject, std::size_t index, RoundLimits round,
                          const WorkUnit& unit);
  void run_round(const Subject& subject);
  void take(const Subject& subject, std::size_t index, WorkerReport report);
  WorkerReport hunt_leak(const Subject& subject, std::size_t index, const Worker::Position& before,
                         const std::vector<std::int64_t>& declined);
  std::string progress(const Subject& subject) const;

  Goal goal_;
  std::deque<Worker> workers_;
  Knowledge known_;
  std::optional<CaseCache> cache_;
  std::optional<Marks> marks_;
  std::deque<Stop> stops_;
  TagCounts tags_;
  KeptCases kept_;
  std::vector<std::string> samples_;
  std::vector<std::pair<double, double>> growth_;
  Walk walk_;
  double last_gain_ = 0;  // When the latest round that reached new code ended.
  bool has_left_threads_ = false;
  Outcome last_unjudged_{Verdict::Discarded};
  std::string set_aside_;
  bool is_whole_ = true;  // No worker has stopped early.
  double searched_ = 0;   // Seconds, in the rounds that have ended.
  double round_start_ = 0;
};

}  // namespace crosscheck::library
