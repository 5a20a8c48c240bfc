// The running counts of what a run has tested.
#pragma once

#include "harness/check/execute/failed_run.hpp"
#include "harness/check/judge/judge.hpp"
#include "harness/description/input/print.hpp"

namespace crosscheck {

// Counts distinct hashes in bounded memory. Past kExact it keeps a shrinking sample, and estimates.
class DistinctCount {
 public:
  static constexpr std::size_t kExact = 1 << 17;

  void add(std::uint64_t hash);
  std::uint64_t count() const { return kept_ << halvings_; }
  bool exact() const { return halvings_ == 0; }

 private:
  std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(256);  // At most half are not 0.
  std::uint64_t kept_ = 0;
  int halvings_ = 0;
};

// For each variable, the least and greatest value seen.
using Extents = std::vector<Interval>;

void widen(Extents& extents, const Input& input);
void widen(Extents& extents, const Extents& more);

// What a pass rests on.
struct Evidence {
  Bulk largest_checked;
  Bulk largest_run;
  double slowest_seconds = 0;
  double peak_megabytes = 0;  // 0 if it could not be measured.

  void add(const Cost& cost) {
    slowest_seconds = std::max(slowest_seconds, cost.seconds);
    peak_megabytes = std::max(peak_megabytes, cost.megabytes);
  }
  void merge(const Evidence& other) {
    add({.seconds = other.slowest_seconds, .megabytes = other.peak_megabytes});
    largest_checked = std::max(largest_checked, other.largest_checked);
    largest_run = std::max(largest_run, other.largest_run);
  }
};

// A pass that is in doubt, or a rejection by the validator.
struct Doubt {
  std::string input;  // Abridged.
  std::string why;
  static void fields(auto& self, auto visit) { visit(self.input, self.why); }
};

// One solver's cases.
struct Tally {
  std::uint64_t cases = 0;
  std::uint64_t unchecked = 0;   // Of `cases`, those that nothing could check.
  std::uint64_t agreed = 0;      // And of those, the ones on which other solvers agreed.
  std::uint64_t unanswered = 0;  // Or for which the oracle had no time.
  std::uint64_t outside = 0;     // Left out by its domain.
  std::uint64_t discarded = 0;
  Verdicts failures = 0;
  double seconds = 0;
  Evidence evidence = {};
  std::string error;                          // Why it cannot be run.
  std::optional<Doubt> warning;               // The first that a pass carried.
  std::optional<std::uint64_t> first_answer;  // A hash of the oracle's,
  bool answers_vary = false;                  // and whether any other case had another.
  bool was_cleared = false;                   // Of a disagreement.
  // The first case of the latest sweep that it was spared, to leave the others their time.
  std::uint64_t held_back_from = 0;
  bool was_held_back = false;   // In any sweep.
  bool is_always_slow = false;  // Even among small cases, so it is neither traced nor climbed.

  // Whether it has failed, or cannot run, whatever the other solvers do.
  bool is_out() const { return (failures & ~bit(Verdict::Disagreement)) != 0; }
  bool is_worth_tracing() const { return !is_out() && !is_always_slow; }
};

// Sweeps add up: a solver that failed in one gets only the tail of the next.
struct Totals {
  std::vector<Tally> tallies;
  std::uint64_t cases = 0;
  std::uint64_t used = 0;          // Of the budget: all cases that were not wasted.
  std::uint64_t reached = 0;       // The number after the latest sweep's last case.
  std::uint64_t rejected = 0;      // By the outside validator.
  std::optional<Doubt> rejection;  // The first one.
  DistinctCount distinct;
  std::vector<std::uint64_t> classes;
  Extents extents;
  bool ran_out_of_time = false;

  // Before any case. A solver that could not be built is out already.
  static Totals of(const std::vector<Solver>& solvers);

  // Whether a solver that has not failed has answers that nothing trusted judged.
  bool has_unjudged_answers() const {
    return std::ranges::any_of(
        tallies, [](const Tally& tally) { return !tally.is_out() && tally.unchecked > 0; });
  }

  // Such as "N = 50".
  std::vector<std::string> bounds_missed(const Spec& spec) const;
};

}  // namespace crosscheck
