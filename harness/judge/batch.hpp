// A sweep's work inside a worker, and what it sends back.
#pragma once

#include <atomic>

#include "harness/judge/sweep.hpp"
#include "harness/run/pool.hpp"
#include "harness/support/error.hpp"
#include "harness/support/shared.hpp"

namespace crosscheck {

enum class Mark : std::uint8_t { Skipped, Outside, Unchecked, Judged };

struct Record {
  std::uint64_t number;
  std::uint64_t hash;
  std::uint64_t classes;
  bool rejected;
};

// Part of a unit. It is sent at once if it holds a finding.
struct Batch {
  std::vector<Record> records;
  std::vector<Mark> marks;  // For each record, one for each subject.
  std::vector<Finding> findings;
  std::vector<Dispute> disputes;
  Extents extents;
  bool ends_unit = false;
  bool ends_source = false;
  ExitStatus status = kAgreed;  // Otherwise `error` happened on the case after the records.
  std::string error;

  static void fields(auto& self, auto visit) {
    visit(self.records, self.marks, self.findings, self.disputes, self.extents, self.ends_unit,
          self.ends_source, self.status, self.error);
  }
};

// What workers tell each other about a subject, to skip work whose result would be dropped.
struct Standing {
  // Both hold a case's number plus one, so that 0 can mean "none".
  std::atomic<std::uint64_t> end = 0;  // The first case that it does not get.
  std::array<std::atomic<std::uint64_t>, kKindNames.size()>
      clear_from{};  // Where each kind stops being news.
};

// The last case that a subject gets after such a failure. Slow kinds end its run at once.
std::uint64_t last_case_after(const Finding& finding, const SweepOptions& options);

struct SweepJob {
  Judge& judge;
  const std::vector<Subject>& subjects;
  const Source& source;
  const SweepOptions& options;
  Shared<Standing>& standings;
};

// Returns false if the source ended.
bool judge_unit(const SweepJob& job, const Shift& shift);

}  // namespace crosscheck
