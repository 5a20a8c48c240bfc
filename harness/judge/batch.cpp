#include "harness/judge/batch.hpp"

#include "harness/support/clock.hpp"
#include "harness/support/wire.hpp"

namespace crosscheck {
namespace {

void lower(std::atomic<std::uint64_t>& value, std::uint64_t to) {
  for (std::uint64_t seen = value;
       (seen == 0 || to < seen) && !value.compare_exchange_weak(seen, to);)
    continue;
}

class Trial {
 public:
  Trial(const SweepJob& job, std::uint64_t number, const Offer& offer, Batch& batch)
      : job_(job), number_(number), offer_(offer), input_(*offer.input), batch_(batch) {}

  void run() {
    const std::optional<std::string> objection = job_.judge.objection(input_);
    if (objection && job_.options.disputed) batch_.disputes.push_back({number_, true, *objection});
    if (!objection && offer_.stored != nullptr &&
        job_.judge.fault_in(input_, *expected().text, *offer_.stored)) {
      batch_.disputes.push_back({number_, false, *expected().text});
    }
    const std::size_t first = batch_.marks.size();
    batch_.marks.resize(first + job_.subjects.size(), Mark::Skipped);
    for (std::size_t i = 0; i < job_.subjects.size() && !objection; ++i)
      batch_.marks[first + i] = judge(i);
    const bool run = std::any_of(batch_.marks.begin() + first, batch_.marks.end(),
                                 [](Mark mark) { return mark >= Mark::Unchecked; });
    if (run) widen(batch_.extents, input_.input());
    batch_.records.push_back(
        {number_, hash_input(input_.input()), run ? input_.classes() : 0, objection.has_value()});
  }

 private:
  // The oracle runs at most once, however many subjects there are.
  Expected& expected() {
    if (!expected_) expected_ = job_.judge.expect(input_, Start::Quick);
    if (!expected_->text && offer_.stored != nullptr) expected_->text = *offer_.stored;
    return *expected_;
  }

  bool is_news(std::size_t index, Kind kind) const {
    const std::uint64_t from =
        job_.standings[index].clear_from[static_cast<std::size_t>(kind)].load(
            std::memory_order_relaxed);
    return job_.options.every_failure || from == 0 || number_ + 1 < from;
  }

  Mark judge(std::size_t index) {
    const Subject& subject = job_.subjects[index];
    Standing& standing = job_.standings[index];
    if (number_ >= standing.end.load(std::memory_order_relaxed) - 1) return Mark::Skipped;
    if (!subject.takes(job_.judge.task().format(), input_.input())) return Mark::Outside;
    const bool property = !subject.property.empty();
    const Mark mark = property || offer_.stored != nullptr || job_.judge.in_reach(input_.input())
                          ? Mark::Judged
                          : Mark::Unchecked;
    Expected none;
    Outcome outcome = job_.judge.attempt(
        subject, input_, !property && is_news(index, Kind::WrongAnswer) ? expected() : none,
        Start::Quick);
    if (outcome.kind == Kind::Passed || !is_news(index, outcome.kind)) return mark;

    Expected& answer = property ? none : expected();
    outcome = job_.judge.confirm(subject, input_, answer, std::move(outcome));
    if (outcome.kind == Kind::Passed) return mark;
    const Finding& finding = batch_.findings.emplace_back(
        Finding{index, number_, input_.input(), answer.text.has_value(), answer.text.value_or(""),
                std::move(outcome)});
    // The margin lets this case be judged again, should its worker die before sending it.
    lower(standing.clear_from[static_cast<std::size_t>(finding.outcome.kind)], number_ + 2);
    lower(standing.end, last_case_after(finding, job_.options) + 2);
    return mark;
  }

  const SweepJob& job_;
  std::uint64_t number_;
  const Offer& offer_;
  const Case& input_;
  Batch& batch_;
  std::optional<Expected> expected_;
};

}  // namespace

std::uint64_t last_case_after(const Finding& finding, const SweepOptions& options) {
  const Kind kind = finding.outcome.kind;
  if (options.tail == kEndless) return kEndless;
  return finding.number + (kind == Kind::WrongAnswer || kind == Kind::Crash ? options.tail : 0);
}

bool judge_unit(const SweepJob& job, const Shift& shift) {
  Batch batch;
  batch.records.reserve(kUnit);
  double sent = now();
  bool more = true;
  const std::uint64_t end = std::min((shift.unit + 1) * kUnit, job.source.size);
  std::uint64_t number = shift.unit * kUnit;
  // Once time is up, a unit that is being done again still goes on to what ended its worker.
  for (; number < end && more && !(shift.should_stop() && DirectCall::allowed()); ++number) {
    if (!job.options.shard.owns(number)) continue;
    try {
      const Offer offer = job.source.offer(number);
      more = offer.exists;
      if (offer.input != nullptr) Trial(job, number, offer, batch).run();
    } catch (const Interrupted&) {
      throw;
    } catch (const Error& error) {
      batch.status = error.status;
      batch.error = error.what();
      more = false;
    }
    if (more && (!batch.findings.empty() || now() > sent + 0.1)) {
      shift.send(pack(std::exchange(batch, {})));
      sent = now();
    }
  }
  batch.ends_unit = number == end || !more;
  batch.ends_source = !more;
  shift.send(pack(batch));
  return more;
}

}  // namespace crosscheck
