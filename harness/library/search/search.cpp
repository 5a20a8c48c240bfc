#include "harness/library/search/search.hpp"

#include <fmt/format.h>

#include "harness/core/isolation/call.hpp"
#include "harness/core/os/progress.hpp"
#include "harness/core/os/usage.hpp"
#include "harness/core/support/hash.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck::library {
namespace {

// Early rounds are short, as that is when the workers have most to tell each other.
constexpr double kFirstRoundSeconds = 0.1;
constexpr double kLongestRoundSeconds = 4;

constexpr std::uint64_t kLeakChecksInOneRun = 32;
constexpr std::int64_t kMostKeptCases = 10'000;

std::string tags_text(const TagCounts& counts, std::int64_t cases) {
  std::vector<TagCount> rows;
  for (const auto& [tags, count] : counts) rows.push_back({tags, count});
  std::ranges::stable_sort(rows, std::greater(), &TagCount::cases);
  std::string text;
  for (const TagCount& row : rows)
    text += fmt::format("{:6.2f}% - {}\n",
                        100.0 * static_cast<double>(row.cases) / static_cast<double>(cases),
                        printable(join(row.tags, ", ")));
  return text;
}

}  // namespace

struct Search::WorkerReport {
  Outcome outcome;
  Outcome last_unjudged = {};
  std::vector<TagCount> tags = {};
  Frontier<Choices>::Update update = {};
  std::vector<std::uint64_t> edges = {};
  KeptCases kept = {};
  bool has_left_threads = false;

  static void fields(auto& self, auto visit) {
    visit(self.outcome, self.last_unjudged, self.tags, self.update, self.edges, self.kept,
          self.has_left_threads);
  }
};

Search::Search(const Subject& subject, Goal goal) : goal_(std::move(goal)) {
  const Campaign& campaign = goal_.campaign;
  const bool records = !goal_.size && can_record();
  const std::int64_t count = campaign.seconds && !stays_in_process() ? campaign.jobs : 1;
  for (std::int64_t i = 0; i < count; ++i)
    workers_
        .emplace_back(i == 0 ? goal_.seed : hash_value(-i, goal_.seed),
                      goal_.cases / count + (i < goal_.cases % count ? 1 : 0),
                      subject.active.size(), records)
        .size = goal_.size;
  known_.saved = std::move(goal_.saved);
  // Only a worker can be stopped if a large case is too slow.
  known_.may_grow = !is_in_rc_params("max_size") && !stays_in_process();
  known_.is_timed = campaign.seconds.has_value();
  if (known_.is_timed && records && !campaign.cache.empty())
    known_.cached = cache_.emplace(campaign.cache / subject.folder).load();
}

// The worker that met that size took its kept cases with it, so a number of cases starts again.
void Search::stop_growing(const std::string& reason) {
  known_.may_grow = false;
  set_aside_ = reason + ", so later cases kept to the usual sizes\n";
  if (known_.is_timed) return;
  for (Worker& worker : workers_) {
    worker.at[0] = {};
    std::fill_n(&worker.declined[0], worker.variants, 0);
  }
  tags_.clear();
  kept_ = {};
}

bool Search::is_done() const {
  return searched_ >= goal_.campaign.seconds.value_or(kNever) ||
         std::ranges::all_of(
             workers_, [](const Worker& worker) { return worker.at->passed >= worker.cases; });
}

Search::WorkerReport Search::run_worker(const Subject& subject, std::size_t index,
                                        RoundLimits round, const WorkUnit& unit) {
  if (!DirectCall::allowed() && !stays_in_process()) {
    const Exit& ending = DirectCall::ending_before();
    const Limits limits =
        workers_[index].at->is_large ? limits_of_large_case(subject) : subject.limits;
    return {{ending.clean() ? Verdict::Crash : verdict_of(ending), describe_death(ending, limits)}};
  }
  become_worker(subject);

  CaseRunner runner(subject, workers_[index], round, unit, *marks_);
  run_strategies(runner, known_, index, workers_.size());
  WorkerReport report{runner.finish(),
                      std::move(runner.last_unjudged),
                      {},
                      known_.frontier.update(),
                      {known_.edges.begin(), known_.edges.end()},
                      std::move(runner.kept),
                      thread_count() > 1};
  for (const auto& [tags, cases] : runner.tags) report.tags.push_back({tags, cases});
  return report;
}

// The round is run again and again, each time looking for leaks more often in a shorter stretch.
Search::WorkerReport Search::hunt_leak(const Subject& subject, std::size_t index,
                                       const Worker::Position& before,
                                       const std::vector<std::int64_t>& declined) {
  Worker& worker = workers_[index];
  for (RoundLimits round{.leaks_from = before.started};;) {
    round.most_started = worker.at->started;
    round.leak_stride = (round.most_started - round.leaks_from) / kLeakChecksInOneRun + 1;
    worker.at[0] = before;
    std::ranges::copy(declined, &worker.declined[0]);
    auto report = in_worker<WorkerReport>(
        [&](const WorkUnit& unit) { return run_worker(subject, index, round, unit); });
    if (report.outcome.verdict == Verdict::Passed)
      report.outcome = {Verdict::Flaky, "it leaked memory, but not when its cases were run again"};
    if (report.outcome.cause() != leak().cause() || round.leak_stride == 1) return report;
    round.leaks_from =
        worker.at->started - std::min(round.leak_stride, worker.at->started - before.started);
  }
}

void Search::take(const Subject& subject, std::size_t index, WorkerReport report) {
  const Worker& worker = workers_[index];
  known_.frontier.learn(std::move(report.update));
  known_.edges.insert(report.edges.begin(), report.edges.end());
  for (TagCount& count : report.tags) count_tags(tags_, std::move(count.tags), count.cases);
  if (report.last_unjudged.verdict != Verdict::Passed) last_unjudged_ = report.last_unjudged;
  for (DrawnCase& plan : report.kept.plans) kept_.add(std::move(plan));
  has_left_threads_ |= report.has_left_threads;
  const Verdict verdict = report.outcome.verdict;
  if (verdict == Verdict::Passed) return;
  if (!report.outcome.failed()) return stops_.push_back({std::move(report.outcome)});
  if (worker.recorder && std::exchange(worker.recorder->is_probing(), false))
    return stop_growing(fmt::format("a generator is not fit for size {}", worker.at->size));
  stops_.push_back(
      {std::move(report.outcome), worker.latest_case(), subject.active, worker.at->is_large});
}

void Search::run_round(const Subject& subject) {
  std::vector<Worker::Position> positions;
  std::vector<std::vector<std::int64_t>> declined;
  for (const Worker& worker : workers_) {
    positions.push_back(worker.at[0]);
    declined.emplace_back(&worker.declined[0], &worker.declined[0] + worker.variants);
  }
  RoundLimits round;
  if (!stays_in_process() && !goal_.size)
    round.most_kept = known_.is_timed
                          ? std::min<std::int64_t>(subject.params.maxSuccess, kMostKeptCases)
                          : kMostKeptCases;
  round_start_ = now();
  if (const std::optional<double> seconds = goal_.campaign.seconds)
    round.until =
        round_start_ + std::min(*seconds - searched_,
                                std::clamp(searched_, kFirstRoundSeconds, kLongestRoundSeconds));
  std::vector<WorkerReport> reports(workers_.size());
  bool stops = false;
  run_pool({workers_.size(), workers_.size(),
            [&](const WorkUnit& unit) {
              unit.send(pack(run_worker(subject, unit.number, round, unit)));
              return true;
            },
            [&](std::uint64_t index, std::string_view message) {
              reports[index] = unpack<WorkerReport>(message);
              stops |= reports[index].outcome.verdict != Verdict::Passed;
            },
            [&] {
              if (known_.is_timed) show_progress([&] { return progress(subject); });
              return stops ? PoolWork::Next::Stop : PoolWork::Next::Continue;
            }});
  for (std::size_t i = 0; i < workers_.size(); ++i) {
    if (reports[i].outcome.cause() == leak().cause())
      reports[i] = hunt_leak(subject, i, positions[i], declined[i]);
  }
  for (std::size_t i = 0; i < workers_.size(); ++i) take(subject, i, std::move(reports[i]));
  std::size_t cached_run = 0;
  for (const Worker& worker : workers_) cached_run += worker.at->cached_cases_run;
  // Without traces, or after a crash, we cannot tell which of the cached cases are still of use.
  is_whole_ &= !stops;
  if (cache_)
    cache_->store(known_.frontier.cases(),
                  is_whole_ && !known_.edges.empty() && cached_run == known_.cached.size());
  searched_ += now() - round_start_;
}

std::string Search::progress(const Subject& subject) const {
  return fmt::format("{:.30}: {:.0f} of {:g} s, {}, {}", subject.folder,
                     searched_ + now() - round_start_, goal_.campaign.seconds.value_or(0),
                     counted(totals().passed, "case"), counted(known_.edges.size(), "edge"));
}

Search::Stop Search::run(const Subject& subject) {
  marks_.emplace(detail::marks_cases());
  while (stops_.empty() && !is_done()) run_round(subject);
  marks_.reset();
  clear_progress();
  Stop stop;
  if (!stops_.empty()) {
    stop = std::move(stops_.front());
    stops_.pop_front();
  }
  const bool passed_none = totals().passed == 0;
  if (stop.outcome.verdict == Verdict::Discarded ||
      (stop.outcome.verdict == Verdict::Passed && passed_none && goal_.cases > 0)) {
    stop.outcome = last_unjudged_;
    // A skip sets its own case aside, and the test only if no case has passed.
    if (!passed_none) stop.outcome.verdict = Verdict::Discarded;
  }
  return stop;
}

Search::Totals Search::totals() const {
  Totals all{.declined = std::vector<std::int64_t>(workers_[0].variants)};
  for (const Worker& worker : workers_) {
    all.passed += worker.at->passed;
    all.oracle_threw += worker.at->oracle_threw;
    all.discarded += worker.at->discarded;
    all.largest_size = std::max(all.largest_size, worker.at->largest_size);
    for (std::size_t i = 0; i < worker.variants; ++i) all.declined[i] += worker.declined[i];
  }
  return all;
}

std::string Search::reach() const {
  const Totals all = totals();
  if (all.passed == 0) return "";
  return fmt::format(", at sizes up to {}, {}", with_commas(all.largest_size),
                     known_.edges.empty() ? "with no coverage"
                                          : "guided by " + counted(known_.edges.size(), "edge"));
}

std::string Search::remarks() const {
  std::string text = set_aside_;
  if (known_.is_timed)
    text += fmt::format("searched for {} in {}, from seed {}\n", duration_text(searched_),
                        counted(workers_.size(), "worker"), goal_.seed);
  return text + (cache_ ? cache_->summary() : "") + tags_text(tags_, totals().passed);
}

}  // namespace crosscheck::library
