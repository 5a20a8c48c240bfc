// Judges subjects on a source's cases, on every core.
//
// Results are taken in the order of the cases, whichever worker is first, so they do not depend on
// the number of workers.
#pragma once

#include "harness/judge/coverage.hpp"
#include "harness/judge/judge.hpp"
#include "harness/judge/source.hpp"

namespace crosscheck {

struct Finding {
  std::size_t subject;
  std::uint64_t number;  // In its source.
  Input input;
  bool checked;  // `expected` is known.
  std::string expected;
  Outcome outcome;

  static void fields(auto& self, auto visit) {
    visit(self.subject, self.number, self.input, self.checked, self.expected, self.outcome);
  }
};

struct Tally {
  std::uint64_t cases = 0;
  std::uint64_t unchecked = 0;  // Of `cases`, those beyond the oracle's reach.
  std::uint64_t outside = 0;    // Left out by its domain.
  unsigned kinds = 0;           // A bit for each Kind found.
};

// A stored answer that the oracle does not give, or a stored input that the validator rejects.
struct Dispute {
  std::uint64_t number;
  bool rejected;
  std::string said;

  static void fields(auto& self, auto visit) { visit(self.number, self.rejected, self.said); }
};

struct SweepOptions {
  int jobs = 1;
  Shard shard = {};
  double seconds = 0;  // 0 for no limit.
  // How many more cases a subject gets after its first failure, in which other kinds may show.
  std::uint64_t tail = 0;
  bool every_failure = false;  // And not only the first of each kind.

  std::function<void(Finding)> found = {};
  std::function<void(const Dispute&)> disputed = {};
  std::function<void(std::uint64_t number)> progress = {};
};

// Sweeps add up: a subject that failed in one gets only the tail of the next.
struct Ledger {
  std::vector<Tally> tallies;
  Coverage coverage;
};

// Returns whether it went as far as it needed to, and was not cut short by time.
bool sweep(Judge& judge, const std::vector<Subject>& subjects, const Source& source,
           const SweepOptions& options, Ledger& ledger);

}  // namespace crosscheck
