#include "harness/check/execute/merge.hpp"

namespace crosscheck {

Merge::Merge(const SweepRules& rules, Totals& totals, std::function<void(std::string_view)> pass_on)
    : rules_(rules), totals_(totals), pass_on_(std::move(pass_on)) {
  for (const Tally& tally : totals.tallies) ends_.push_back(rules.end_after(tally.failures, 0));
}

bool Merge::done() const {
  return source_ended_ || reached() >= last_ ||
         std::ranges::all_of(ends_, [&](std::uint64_t end) { return end <= reached(); });
}

void Merge::receive(std::uint64_t unit, Batch batch) {
  if (unit >= unit_) waiting_[unit].push_back(std::move(batch));
  while (!done() && waiting_.contains(unit_)) {
    const auto batches = waiting_.extract(unit_);
    for (Batch& next : batches.mapped()) {
      if (unit_ != batches.key()) break;
      take(next);
      if (next.ends_unit) pass_on_(next.update);
    }
  }
}

void Merge::take_rest() {
  for (auto& [unit, batches] : std::exchange(waiting_, {})) {
    for (Batch& batch : batches) {
      if (!done()) take(batch);
    }
  }
}

void Merge::take(Batch& batch) {
  const std::uint64_t first = next_;  // A unit that is done again repeats what came before.
  for (const Dispute& dispute : batch.disputes) {
    if (dispute.number >= first) rules_.disputed(dispute);
  }
  auto failure = batch.failures.begin();
  for (std::size_t row = 0; row < batch.records.size(); ++row) {
    const Record& record = batch.records[row];
    if (record.number >= last_) break;
    if (record.number >= first) count(record, batch.verdicts.data() + row * ends_.size());
    for (; failure != batch.failures.end() && failure->number == record.number; ++failure)
      report(std::move(*failure));
    next_ = std::max(next_, record.number + 1);
  }
  for (; failure != batch.failures.end(); ++failure) report(std::move(*failure));
  for (Remark& remark : batch.remarks) {
    std::optional<Doubt>& kept =
        remark.rejection ? totals_.rejection : totals_.tallies[remark.solver].warning;
    if (!kept && remark.number < std::min(last_, ends_[remark.solver]))
      kept = std::move(remark.doubt);
  }
  for (std::size_t i = 0; i < batch.spent.size(); ++i) {
    totals_.tallies[i].seconds += batch.spent[i].seconds;
    totals_.tallies[i].evidence.add(batch.spent[i].peaks);
  }
  widen(totals_.extents, batch.extents);
  if (batch.status != kAgreed && !done()) throw Error(batch.status, batch.error);
  source_ended_ |= batch.ends_source;
  if (batch.ends_unit) ++unit_;
}

void Merge::count(const Record& record, const Verdict* verdicts) {
  Verdicts all = 0;
  totals_.reached = record.number + 1;
  for (std::size_t i = 0; i < ends_.size(); ++i) {
    if (record.number >= ends_[i]) continue;
    Tally& tally = totals_.tallies[i];
    tally.cases += is_in(verdicts[i], kJudged) ? 1 : 0;
    tally.unchecked += is_in(verdicts[i], kUnchecked | bit(Verdict::Disagreement)) ? 1 : 0;
    tally.unanswered += record.is_unanswered && verdicts[i] == Verdict::Unchecked ? 1 : 0;
    tally.agreed += verdicts[i] == Verdict::Agreed ? 1 : 0;
    Evidence& evidence = tally.evidence;
    if (is_in(verdicts[i], kJudged))
      evidence.largest_run = std::max(evidence.largest_run, record.bulk);
    if (verdicts[i] == Verdict::Passed)
      evidence.largest_checked = std::max(evidence.largest_checked, record.bulk);
    tally.outside += verdicts[i] == Verdict::OutsideDomain ? 1 : 0;
    tally.discarded += verdicts[i] == Verdict::Discarded ? 1 : 0;
    if (verdicts[i] == Verdict::Passed && record.answer != 0) {
      tally.answers_vary |= tally.first_answer.value_or(record.answer) != record.answer;
      tally.first_answer = tally.first_answer.value_or(record.answer);
    }
    all |= bit(verdicts[i]);
  }
  totals_.rejected += is_in(Verdict::Rejected, all) ? 1 : 0;
  spend(record, (all & kJudged) == 0 && (all & kWasted) != 0);
  if ((all & kJudged) == 0) return;
  ++totals_.cases;
  totals_.distinct.add(record.hash);
  for (std::size_t i = 0; i < totals_.classes.size(); ++i)
    totals_.classes[i] += record.features.classes >> i & 1;
}

void Merge::spend(const Record& record, bool wasted) {
  // A run of bad luck at the start must not end a search.
  constexpr std::uint64_t kFreeWaste = 1000;
  ++(wasted ? wasted_ : used_);
  totals_.used += wasted ? 0 : 1;
  if (!wasted || rules_.waste_ratio == 0) return;
  while (last_ < kEndless && !rules_.shard.owns(last_++)) continue;
  if (wasted_ >
      rules_.waste_ratio * (used_ + std::min(rules_.cases, kFreeWaste / rules_.waste_ratio)))
    last_ = record.number + 1;
}

void Merge::report(FailedRun failure) {
  Tally& tally = totals_.tallies[failure.solver];
  std::uint64_t& end = ends_[failure.solver];
  const Verdict verdict = failure.seen.verdict;
  if (failure.number >= std::min(end, last_) || failure.number < next_ ||
      (is_in(verdict, tally.failures) && !rules_.every_failure))
    return;
  tally.failures |= bit(verdict);
  end = std::min(end, rules_.end_after(bit(verdict), failure.number + 1));
  if (verdict != Verdict::CannotRun) return rules_.found(std::move(failure));
  tally.error = std::move(failure.seen.detail);
}

}  // namespace crosscheck
