#include "harness/library/search/worker.hpp"

#include <climits>

#include "harness/core/os/own_process.hpp"
#include "harness/core/support/hash.hpp"
#include "harness/core/support/text.hpp"
#include "harness/library/search/counterexample.hpp"

namespace crosscheck::library {
namespace {

// A large case may be merely slow, which growth.hpp finds out. So little is spent on waiting for
// it.
constexpr double kLargeCaseSeconds = 2;
constexpr std::size_t kMostTagKinds = 10'000;
constexpr std::size_t kSampleWidth = 300;

// A dozen of the first hundred cases, and then ever fewer.
bool is_sampled(std::uint64_t number) {
  return number < 100 ? number % 8 == 3 : number % (std::bit_floor(number) / 2) == 3;
}

}  // namespace

DrawnCase Worker::latest_case() const {
  return {.seed = seed,
          .number = at->started - 1,
          .size = at->size,
          .choices = recorder ? recorder->choices() : Choices(),
          .usual_size = at->usual_size};
}

Limits limits_of_large_case(const Subject& subject) {
  return {std::min(subject.limits.seconds, kLargeCaseSeconds), subject.limits.megabytes};
}

void count_tags(TagCounts& counts, detail::Tags tags, std::int64_t cases) {
  if (counts.size() >= kMostTagKinds && !counts.contains(tags)) tags = {"(other tags)"};
  counts[std::move(tags)] += cases;
}

CaseRunner::CaseRunner(const Subject& subject, Worker& own, RoundLimits round, const WorkUnit& unit,
                       const Marks& marks, std::span<char> room_for_kept)
    : worker(own),
      kept(room_for_kept),
      subject_(subject),
      hasty_(subject),
      round_(round),
      unit_(unit),
      marks_(marks),
      plan_{own.seed},
      looks_for_leaks_(round.looks_for_leaks && !has_leaked()) {
  drawer_.is_traced = is_traced_;
  hasty_.limits = limits_of_large_case(subject);
  // The worker before it stopped at a failure of one variant, and the others are owed their time.
  if (is_past_count()) {
    has_drawn_ = true;
    start_extra_time();
  }
  if (round.most_kept > 0 && running_framework() == nullptr) printed_.emplace();
}

bool CaseRunner::goes_on() const {
  const Worker::Position& at = worker.at[0];
  return !ending_ && !is_out_of_time_ && at.started < round_.most_started &&
         (!is_past_count() || round_.extra_seconds > 0);
}

// No case starts that would, by the average so far, end after it. More of no draws would be the
// same.
void CaseRunner::start_extra_time() {
  const double each =
      (now() - start_) / static_cast<double>(std::max<std::int64_t>(1, worker.cases));
  if (round_.extra_seconds == 0 || round_.extra_seconds == kNever) return;
  round_.until = now() + round_.extra_seconds - each;
  is_out_of_time_ |= each > round_.extra_seconds || !has_drawn_;
}

// Sizes rise to the greatest, as often as the number of cases allows. Discards raise them further.
int CaseRunner::next_size() const {
  if (worker.size) return *worker.size;
  const std::int64_t passed = worker.at->passed;
  const std::int64_t sizes = std::int64_t{params_.maxSize} + 1;
  const std::int64_t steps =
      is_past_count() ? sizes : std::min(sizes, worker.cases - passed / sizes * sizes);
  return static_cast<int>(passed % sizes * params_.maxSize / std::max<std::int64_t>(1, steps - 1)) +
         worker.at->discarded_lately / 10;
}

bool CaseRunner::run_uniform() {
  plan_.size = next_size();
  plan_.style = {Style::Kind::Uniform};
  plan_.usual_size = INT_MAX;
  if (worker.recorder) make_root(plan_.choices, plan_.size);
  return attempt();
}

bool CaseRunner::run_new(int size, Style style) {
  make_root(plan_.choices, size);
  return run(std::move(plan_.choices), style);
}

bool CaseRunner::run(Choices choices, Style style, ComparisonLog* log) {
  const LoggedComparisons logged(log);
  plan_.size = size_of(choices);
  plan_.style = style;
  plan_.usual_size = params_.maxSize;
  plan_.choices = std::move(choices);
  return attempt();
}

void CaseRunner::run_under(const Subject& subject, bool describes) {
  drawer_.start(worker.recorder.get());
  drawer_.keeps_trees = describes;
  latest_draws_.clear();
  if (describes) drawer_.tell = [&](const Draw& draw) { latest_draws_.push_back(draw); };
  attempt_here(subject, drawer_, slate_);
  if (describes) drawer_.tell = nullptr;
  drawer_.finish();
}

// False if the case is not to be run.
bool CaseRunner::start_plan() {
  trace->clear();
  if (!goes_on()) return false;
  Worker::Position& at = worker.at[0];
  if (at.started > round_.leaks_from &&
      (at.started - round_.leaks_from) % round_.leak_stride == 0 && has_leaked()) {
    ending_ = leak();
    return false;
  }
  plan_.number = at.started++;
  at.size = plan_.size;
  at.usual_size = plan_.usual_size;
  at.is_large = plan_.is_large() || worker.size > params_.maxSize;
  is_kept_ = false;
  return true;
}

// A failure ends the search.
void CaseRunner::run_plan() {
  const Subject& subject = worker.at->is_large ? hasty_ : subject_;
  const Tracing tracing(is_traced_ ? trace.get() : nullptr);
  run_under(subject, takes_samples_ && is_sampled(plan_.number));
  Outcome& outcome = slate_.outcome;
  // A known failure of one variant must not keep the case from those after it.
  while (outcome.failed() && outcome.is_known_to(subject_)) {
    const std::size_t variant = subject_.variant_named(outcome.running);
    is_kept_ = true;
    outcome = {};
    if (variant == kWhole || variant + 1 == subject_.active.size()) break;
    Subject rest = subject;
    std::fill_n(rest.active.begin(), variant + 1, false);
    run_under(rest, false);
  }
  if (outcome.failed() || outcome.verdict == Verdict::Rejected) ending_ = outcome;
  is_out_of_time_ =
      (round_.until != kNever && roughly_now() >= round_.until) || unit_.should_stop();
}

// An assertion of a framework that we cannot hear shows only by what it prints.
bool CaseRunner::is_worth_keeping() {
  const bool has_printed = printed_ && printed_->take();
  if (slate_.outcome.verdict == Verdict::NotRun && !subject_.framework->hides_skips()) return false;
  return has_printed || worker.at->passed < round_.most_kept;
}

// A case that is not uniform may have been discarded for its size, before it was seen to be safe.
bool CaseRunner::attempt() {
  if (!start_plan()) return false;
  run_plan();
  if (ending_) return false;
  const Verdict verdict = slate_.outcome.verdict;
  const bool passed = verdict == Verdict::Passed;
  if (is_worth_keeping() &&
      (passed || verdict == Verdict::NotRun || plan_.style.kind == Style::Kind::Uniform))
    keep_latest();
  count();
  return passed;
}

bool CaseRunner::run_uncounted(int size, const Drawer::Inspector* inspect) {
  make_root(plan_.choices, plan_.size = size);
  drawer_.inspect = inspect;
  if (!start_plan()) return false;
  run_plan();
  return !ending_;
}

void CaseRunner::count_latest() {
  if (is_worth_keeping()) {
    plan_.choices = worker.recorder->choices();
    keep_latest();
  }
  if (slate_.outcome.verdict != Verdict::Passed) {
    ++worker.at->discarded;
    last_unjudged = slate_.outcome;
  }
  count();
}

void CaseRunner::note_new_code(std::size_t edges) {
  growth.emplace_back(worker.at->started, edges);
  if (round_.extra_seconds == 0) keep_latest();
}

void CaseRunner::keep_latest() {
  if (round_.most_kept > 0 && !std::exchange(is_kept_, true)) kept.add(plan_);
}

void CaseRunner::count() {
  Outcome& outcome = slate_.outcome;
  Worker::Position& at = worker.at[0];
  const bool uniform = plan_.style.kind == Style::Kind::Uniform;
  marks_.add(outcome.verdict == Verdict::Passed ? '.' : 'x');
  if (outcome.verdict == Verdict::Passed) {
    has_drawn_ |= outcome.draw_count > 0;
    if (++at.passed == worker.cases) start_extra_time();
    ++at.sizes[std::ranges::count_if(kSizeGroups, [&](int most) { return most < at.size; })];
    if (!latest_draws_.empty())
      samples.push_back(abridge(values_line(latest_draws_), 1, kSampleWidth));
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
    if (++at.discarded > params_.maxDiscardRatio * std::max(wanted, at.passed) && !is_past_count())
      ending_ = {Verdict::Discarded};
  }
}

Outcome CaseRunner::finish() {
  if (ending_) return std::move(*ending_);
  worker.at->has_had_extra_time = is_past_count();
  return looks_for_leaks_ && has_leaked() ? leak() : Outcome();
}

}  // namespace crosscheck::library
