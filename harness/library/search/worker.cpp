#include "harness/library/search/worker.hpp"

#include "harness/core/support/hash.hpp"

namespace crosscheck::library {
namespace {

// A large case may be merely slow, which growth.hpp finds out. So little is spent on waiting for
// it.
constexpr double kLargeCaseSeconds = 2;
constexpr std::size_t kMostKeptChoices = 2'000'000;
constexpr std::size_t kMostTagKinds = 10'000;

}  // namespace

DrawnCase Worker::latest_case() const {
  return {.seed = seed,
          .number = at->started - 1,
          .size = at->size,
          .choices = recorder ? recorder->choices() : Choices(),
          .usual_size = at->usual_size};
}

void KeptCases::add(DrawnCase plan) {
  if (choices + plan.choices.size() > kMostKeptChoices) return;
  choices += plan.choices.size();
  plans.push_back(std::move(plan));
}

Limits limits_of_large_case(const Subject& subject) {
  return {std::min(subject.limits.seconds, kLargeCaseSeconds), subject.limits.megabytes};
}

void count_tags(TagCounts& counts, detail::Tags tags, std::int64_t cases) {
  if (counts.size() >= kMostTagKinds && !counts.contains(tags)) tags = {"(other tags)"};
  counts[std::move(tags)] += cases;
}

CaseRunner::CaseRunner(const Subject& subject, Worker& own, RoundLimits round, const WorkUnit& unit,
                       const Marks& marks)
    : worker(own),
      subject_(subject),
      hasty_(subject),
      round_(round),
      unit_(unit),
      marks_(marks),
      plan_{own.seed},
      leaked_before_(has_leaked()) {
  hasty_.limits = limits_of_large_case(subject);
}

bool CaseRunner::goes_on() const {
  const Worker::Position& at = worker.at[0];
  return !ending_ && at.passed < worker.cases && at.started < round_.most_started &&
         (round_.until == kNever || at.started == 0 || now() < round_.until) &&
         !unit_.should_stop();
}

// Sizes rise to the greatest, as often as the number of cases allows. Discards raise them further.
int CaseRunner::next_size() const {
  if (worker.size) return *worker.size;
  const std::int64_t passed = worker.at->passed;
  const std::int64_t sizes = std::int64_t{params_.maxSize} + 1;
  const std::int64_t steps = std::min(sizes, worker.cases - passed / sizes * sizes);
  return static_cast<int>(passed % sizes * params_.maxSize / std::max<std::int64_t>(1, steps - 1)) +
         worker.at->discarded_lately / 10;
}

bool CaseRunner::run_uniform() {
  plan_.size = next_size();
  plan_.style = {Style::Kind::Uniform};
  plan_.usual_size = INT_MAX;
  if (worker.recorder) plan_.choices = no_choices(plan_.size);
  return attempt();
}

bool CaseRunner::run(Choices choices, Style style) {
  plan_.size = size_of(choices);
  plan_.style = style;
  plan_.usual_size = params_.maxSize;
  plan_.choices = std::move(choices);
  return attempt();
}

bool CaseRunner::attempt() {
  trace->site_count = trace->steps = trace->text_count = trace->cut = 0;
  if (!goes_on()) return false;
  Worker::Position& at = worker.at[0];
  plan_.number = at.started++;
  at.size = plan_.size;
  at.usual_size = plan_.usual_size;
  at.is_large = plan_.is_large() || worker.size > params_.maxSize;
  Drawer drawer(plan_, subject_.arguments, start_case(plan_, worker.recorder.get()));
  drawer.trace = worker.recorder && in_process_tracing() != nullptr ? trace.get() : nullptr;
  Outcome outcome = attempt_here(at.is_large ? hasty_ : subject_, drawer);
  const bool passed = outcome.verdict == Verdict::Passed;
  if (outcome.failed() || outcome.verdict == Verdict::Rejected) {
    ending_ = std::move(outcome);
    return false;
  }
  marks_.add(passed ? '.' : 'x');
  // One that is not uniform may have been discarded for its size, before it was seen to be safe.
  is_kept_ = false;
  if (at.passed < round_.most_kept && (passed || (outcome.verdict == Verdict::Discarded &&
                                                  plan_.style.kind == Style::Kind::Uniform)))
    keep_latest();
  count(std::move(outcome));
  if (at.started > round_.leaks_from &&
      ((at.started - round_.leaks_from) % round_.leak_stride == 0 ||
       at.started == round_.most_started) &&
      has_leaked())
    ending_ = leak();
  return passed;
}

void CaseRunner::keep_latest() {
  if (round_.most_kept > 0 && !std::exchange(is_kept_, true)) kept.add(plan_);
}

void CaseRunner::count(Outcome outcome) {
  Worker::Position& at = worker.at[0];
  const bool uniform = plan_.style.kind == Style::Kind::Uniform;
  if (outcome.verdict == Verdict::Passed) {
    ++at.passed;
    at.oracle_threw += outcome.oracle_threw ? 1 : 0;
    at.largest_size = std::max(at.largest_size, at.size);
    if (uniform) at.discarded_lately = 0;
    for (const std::size_t variant : outcome.declined) ++worker.declined[variant];
    tags_hash = 0;
    for (const std::string& tag : outcome.tags) tags_hash = hash_text(tag, tags_hash);
    if (!outcome.tags.empty()) count_tags(tags, std::move(outcome.tags), 1);
  } else if (uniform) {
    ++at.discarded_lately;
    last_unjudged = std::move(outcome);
    // A timed search goes on for as long as enough of its cases pass.
    const std::int64_t wanted = std::min<std::int64_t>(worker.cases, params_.maxSuccess);
    if (++at.discarded > params_.maxDiscardRatio * std::max(wanted, at.passed))
      ending_ = {Verdict::Discarded};
  }
}

Outcome CaseRunner::finish() {
  if (ending_) return std::move(*ending_);
  return !leaked_before_ && has_leaked() ? leak() : Outcome();
}

}  // namespace crosscheck::library
