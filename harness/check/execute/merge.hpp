// Takes workers' results in the order of the cases, whichever worker is first, so that the totals
// and the failures do not depend on the number of workers.
#pragma once

#include <map>

#include "harness/check/execute/sweep.hpp"
#include "harness/core/support/error.hpp"

namespace crosscheck {

struct Record {
  std::uint64_t number;
  std::uint64_t hash;
  Features features;
  Bulk bulk;
  std::uint64_t answer;        // A hash of the oracle's, or 0.
  bool is_unanswered = false;  // The oracle had no time to answer.
};

// A warning or a rejection. A batch has only the first of them for each solver.
struct Remark {
  std::size_t solver;
  std::uint64_t number;
  bool rejection;
  Doubt doubt;

  static void fields(auto& self, auto visit) {
    visit(self.solver, self.number, self.rejection, self.doubt);
  }
};

// What one solver spent on a batch. The peaks are of the runs that kept their limits.
struct Spending {
  double seconds = 0;
  Cost peaks;

  void add(const Observation& seen) {
    seconds += seen.cost.seconds;
    if (is_in(seen.verdict, kFailures)) return;
    peaks.seconds = std::max(peaks.seconds, seen.cost.seconds);
    peaks.megabytes = std::max(peaks.megabytes, seen.cost.megabytes);
  }
};

// Part of a unit's results.
struct Batch {
  std::vector<Record> records;
  std::vector<Verdict> verdicts;  // For each record, one for each solver.
  std::vector<FailedRun> failures;
  std::vector<Dispute> disputes;
  std::vector<Remark> remarks;
  std::vector<Spending> spent;  // For each solver.
  Extents extents;
  std::string update;
  bool ends_unit = false;
  bool ends_source = false;
  ExitStatus status = kAgreed;  // Otherwise `error` happened on the case after the records.
  std::string error;

  static void fields(auto& self, auto visit) {
    visit(self.records, self.verdicts, self.failures, self.disputes, self.remarks, self.spent,
          self.extents, self.update, self.ends_unit, self.ends_source, self.status, self.error);
  }
};

class Merge {
 public:
  // `totals` has a tally for each solver. `pass_on` gets the update of each unit, in order.
  Merge(const SweepRules& rules, Totals& totals, std::function<void(std::string_view)> pass_on);

  void receive(std::uint64_t unit, Batch batch);

  // When a run ends early, results past a gap still count.
  void take_rest();

  std::uint64_t end_of(std::size_t solver) const { return ends_[solver]; }
  std::uint64_t reached() const { return std::max(next_, unit_ * rules_.unit); }
  bool done() const;

 private:
  void take(Batch& batch);
  void count(const Record& record, const Verdict* verdicts);
  void spend(const Record& record, bool wasted);
  void report(FailedRun failure);

  const SweepRules& rules_;
  Totals& totals_;
  std::function<void(std::string_view)> pass_on_;
  std::vector<std::uint64_t> ends_;  // For each solver, the first case that it does not get.
  std::map<std::uint64_t, std::vector<Batch>> waiting_;
  std::uint64_t unit_ = 0;
  std::uint64_t next_ = 0;
  std::uint64_t last_ = rules_.cases;  // The first case past the budget.
  std::uint64_t used_ = 0;
  std::uint64_t wasted_ = 0;
  bool source_ended_ = false;
};

}  // namespace crosscheck
