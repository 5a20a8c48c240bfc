#include "harness/judge/sweep.hpp"

#include <map>

#include "harness/judge/batch.hpp"
#include "harness/support/clock.hpp"
#include "harness/support/wire.hpp"

namespace crosscheck {
namespace {

unsigned bit(Kind kind) { return 1U << static_cast<unsigned>(kind); }

// Takes batches into the ledger in the order of their cases.
class Merger {
 public:
  Merger(std::size_t subjects, const SweepOptions& options, Ledger& ledger)
      : options_(options), ledger_(ledger), ends_(subjects, kEndless) {
    ledger.tallies.resize(subjects);
    for (std::size_t i = 0; i < subjects && options.tail != kEndless; ++i) {
      const unsigned kinds = ledger.tallies[i].kinds;
      if (kinds != 0)
        ends_[i] = (kinds & ~(bit(Kind::WrongAnswer) | bit(Kind::Crash))) != 0 ? 0 : options.tail;
    }
  }

  std::uint64_t end_of(std::size_t subject) const { return ends_[subject]; }
  std::uint64_t reached() const { return std::max(next_, unit_ * kUnit); }

  bool done() const {
    return source_ended_ || std::all_of(ends_.begin(), ends_.end(),
                                        [&](std::uint64_t end) { return end <= reached(); });
  }

  void receive(std::uint64_t unit, Batch batch) {
    if (unit >= unit_) waiting_[unit].push_back(std::move(batch));
    while (!done() && waiting_.contains(unit_)) {
      const std::uint64_t current = unit_;
      const auto batches = waiting_.extract(current);
      for (Batch& next : batches.mapped()) {
        if (unit_ == current) take(next);
      }
    }
  }

  // When a run ends early, results past a gap still count.
  void take_rest() {
    for (auto& [unit, batches] : std::exchange(waiting_, {})) {
      for (Batch& batch : batches) {
        if (!done()) take(batch);
      }
    }
  }

 private:
  void take(Batch& batch) {
    const std::uint64_t first = next_;  // A unit that is done again repeats what came before.
    for (const Dispute& dispute : batch.disputes) {
      if (dispute.number >= first) options_.disputed(dispute);
    }
    auto finding = batch.findings.begin();
    for (std::size_t row = 0; row < batch.records.size(); ++row) {
      const Record& record = batch.records[row];
      if (record.number >= first) count(record, &batch.marks[row * ends_.size()]);
      for (; finding != batch.findings.end() && finding->number == record.number; ++finding)
        report(std::move(*finding));
      next_ = std::max(next_, record.number + 1);
    }
    for (; finding != batch.findings.end(); ++finding) report(std::move(*finding));
    widen(ledger_.coverage.extents, batch.extents);
    if (batch.status != kAgreed && !done()) throw Error(batch.status, batch.error);
    source_ended_ |= batch.ends_source;
    if (batch.ends_unit) ++unit_;
  }

  void count(const Record& record, const Mark* marks) {
    Coverage& coverage = ledger_.coverage;
    bool run = false;
    for (std::size_t i = 0; i < ends_.size(); ++i) {
      if (record.number >= ends_[i]) continue;
      Tally& tally = ledger_.tallies[i];
      tally.cases += marks[i] >= Mark::Unchecked ? 1 : 0;
      tally.unchecked += marks[i] == Mark::Unchecked ? 1 : 0;
      tally.outside += marks[i] == Mark::Outside ? 1 : 0;
      run |= marks[i] >= Mark::Unchecked;
    }
    coverage.rejected += record.rejected ? 1 : 0;
    if (!run) return;
    ++coverage.cases;
    coverage.distinct.add(record.hash);
    for (std::size_t i = 0; i < coverage.classes.size(); ++i)
      coverage.classes[i] += record.classes >> i & 1;
  }

  void report(Finding finding) {
    Tally& tally = ledger_.tallies[finding.subject];
    std::uint64_t& end = ends_[finding.subject];
    const unsigned kind = bit(finding.outcome.kind);
    if (finding.number >= end || finding.number < next_ ||
        ((tally.kinds & kind) != 0 && !options_.every_failure))
      return;
    tally.kinds |= kind;
    end = std::min(end, last_case_after(finding, options_) + 1);
    options_.found(std::move(finding));
  }

  const SweepOptions& options_;
  Ledger& ledger_;
  std::vector<std::uint64_t> ends_;  // For each subject, the first case that it does not get.
  std::map<std::uint64_t, std::vector<Batch>> waiting_;
  std::uint64_t unit_ = 0;
  std::uint64_t next_ = 0;
  bool source_ended_ = false;
};

}  // namespace

bool sweep(Judge& judge, const std::vector<Subject>& subjects, const Source& source,
           const SweepOptions& options, Ledger& ledger) {
  ledger.coverage.classes.resize(judge.task().class_names().size());
  Merger merger(subjects.size(), options, ledger);
  Shared<Standing> standings(subjects.size());
  for (std::size_t i = 0; i < subjects.size(); ++i) {
    standings[i].end = merger.end_of(i) + 1;
    for (std::size_t kind = 0; kind < kKindNames.size(); ++kind)
      standings[i].clear_from[kind] = ledger.tallies[i].kinds >> kind & 1;
  }
  if (merger.done()) return true;

  const SweepJob job{judge, subjects, source, options, standings};
  const double deadline = now() + options.seconds;
  const auto tick = [&] {
    if (options.progress) options.progress(merger.reached());
    if (merger.done()) return PoolWork::Next::Abandon;
    return options.seconds > 0 && now() > deadline && merger.reached() > 0
               ? PoolWork::Next::Stop
               : PoolWork::Next::Continue;
  };
  try {
    run_pool({options.jobs, (source.size + kUnit - 1) / kUnit,
              [&](const Shift& shift) { return judge_unit(job, shift); },
              [&](std::uint64_t unit, std::string_view message) {
                merger.receive(unit, unpack<Batch>(message));
              },
              tick});
  } catch (const Interrupted&) {
    merger.take_rest();
    throw;
  }
  const bool complete = merger.done() || merger.reached() >= source.size;
  merger.take_rest();
  return complete;
}

}  // namespace crosscheck
