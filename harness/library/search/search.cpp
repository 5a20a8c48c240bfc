#include "harness/library/search/search.hpp"

#include <fmt/format.h>

#include "harness/core/isolation/call.hpp"
#include "harness/core/os/own_process.hpp"
#include "harness/core/os/progress.hpp"
#include "harness/core/support/hash.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck::library {
namespace {

// Early rounds are short if there are several workers, as they then have most to tell each other.
constexpr double kFirstRoundSeconds = 0.1;
constexpr double kLongestRoundSeconds = 4;

constexpr std::uint64_t kLeakChecksInOneRun = 32;
constexpr std::int64_t kMostKeptCases = 100'000;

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

const char* why_no_coverage() {
  if (is_portable_build()) return "as this is the portable build";
  if (in_process_tracing() == nullptr) return "as nothing is instrumented";
  return can_record() ? "as no instrumented code ran in its thread" : "as no choices are recorded";
}

}  // namespace

struct Search::WorkerReport {
  Outcome outcome;
  Outcome last_unjudged = {};
  std::vector<TagCount> tags = {};
  Frontier<Choices>::Update update = {};
  std::vector<std::uint64_t> edges = {};
  KeptBatch kept = {};
  bool has_left_threads = false;
  std::vector<std::string> samples = {};
  std::vector<std::array<double, 2>> growth = {};
  Walk walk = {};

  static void fields(auto& self, auto visit) {
    visit(self.outcome, self.last_unjudged, self.tags, self.update, self.edges, self.kept,
          self.has_left_threads, self.samples, self.growth, self.walk);
  }
};

Search::Search(const Subject& subject, Goal goal) : goal_(std::move(goal)) {
  const Campaign& campaign = goal_.campaign;
  const bool records = !goal_.size && can_record();
  const std::int64_t count = stays_in_process() ? 1 : campaign.jobs;
  for (std::int64_t i = 0; i < count; ++i)
    workers_
        .emplace_back(i == 0 ? goal_.seed : hash_value(-i, goal_.seed),
                      goal_.cases / count + (i < goal_.cases % count ? 1 : 0),
                      subject.active.size(), records)
        .size = goal_.size;
  if (!stays_in_process() && !goal_.size) {
    for (const Worker& worker : workers_) kept_.add_worker(worker.seed);
  }
  known_.saved = std::move(goal_.saved);
  // Only a worker can be stopped if a large case is too slow.
  known_.may_grow = !subject.has_max_size && !stays_in_process();
  known_.is_timed = campaign.seconds && !goal_.is_exhaustive;
  const std::string cache = environment("CROSSCHECK_CACHE");
  if (known_.is_timed && records && !cache.empty())
    known_.cached = cache_.emplace(from_start(cache) / subject.folder).load();
}

// The worker that met that size took its kept cases with it, so a number of cases starts again.
void Search::stop_growing(const std::string& reason) {
  known_.may_grow = false;
  set_aside_ = reason + ", so later cases kept to the usual sizes\n";
  if (!known_.is_timed) start_again();
}

void Search::start_again() {
  for (Worker& worker : workers_) {
    worker.at[0] = {};
    std::fill_n(&worker.declined[0], worker.variants, 0);
  }
  tags_.clear();
  kept_.clear();
  samples_.clear();
}

bool Search::is_done() const {
  if (goal_.is_exhaustive) return walk_.is_whole;
  const bool still_gains = last_gain_ > searched_ / 2 && searched_ < goal_.campaign.most_seconds;
  return (searched_ >= goal_.campaign.seconds.value_or(kNever) && !still_gains) ||
         std::ranges::all_of(workers_, [&](const Worker& worker) {
           return worker.at->passed >= worker.cases &&
                  (goal_.extra_seconds == 0 || worker.at->has_had_extra_time);
         });
}

Search::WorkerReport Search::run_worker(const Subject& subject, std::size_t index,
                                        RoundLimits round, const WorkUnit& unit) {
  if (!DirectCall::allowed() && !stays_in_process()) {
    const Exit& ending = DirectCall::ending_before();
    const Limits limits =
        workers_[index].at->is_large ? limits_of_large_case(subject) : subject.limits;
    const std::vector<SanitizerReport> said = reports_in(workers_[index].sanitizers->all());
    if (!said.empty() && !said.back().is_leak && ending.overrun == Overrun::None)
      return {{Verdict::Crash, describe(said.back())}};
    return {{ending.clean() ? Verdict::Crash : verdict_of(ending), describe_death(ending, limits)}};
  }
  become_worker(subject);
  if (SanitizerLog& log = workers_[index].sanitizers[0]; !stays_in_process()) {
    log.size = log.taken = 0;
    log.forgets = true;
    log_sanitizers_into(log);
  }

  CaseRunner runner(subject, workers_[index], round, unit, *marks_, kept_.room_for(index));
  Walk walk;
  if (goal_.is_exhaustive)
    walk = walk_all_cases(runner, known_, index, workers_.size());
  else
    run_strategies(runner, known_, index, workers_.size());
  WorkerReport report{runner.finish(),
                      std::move(runner.last_unjudged),
                      {},
                      known_.frontier.update(),
                      {known_.edges.begin(), known_.edges.end()},
                      runner.kept.batch(),
                      thread_count() > 1,
                      std::move(runner.samples),
                      {},
                      walk};
  for (const auto& [cases, edges] : runner.growth) report.growth.push_back({cases, edges});
  for (const auto& [tags, cases] : runner.tags) report.tags.push_back({tags, cases});
  return report;
}

// The round is run again and again, each time looking for leaks more often in a shorter stretch.
Search::WorkerReport Search::hunt_leak(const Subject& subject, std::size_t index,
                                       const Worker::Position& before,
                                       const std::vector<std::int64_t>& declined) {
  Worker& worker = workers_[index];
  for (RoundLimits round{.leaks_from = before.started,
                   .extra_seconds = goal_.extra_seconds > 0 ? kNever : 0};
       ;) {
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
  kept_.add(index, report.kept);
  has_left_threads_ |= report.has_left_threads;
  if (index == 0) std::ranges::move(report.samples, std::back_inserter(samples_));
  for (const auto& [cases, edges] : report.growth)
    growth_.emplace_back(cases * static_cast<double>(workers_.size()), edges);
  walk_ = {walk_.is_whole && report.walk.is_whole,
           walk_.has_cut_lists || report.walk.has_cut_lists};
  const Verdict verdict = report.outcome.verdict;
  if (verdict == Verdict::Passed || report.outcome.is_known_to(subject)) return;
  if (!report.outcome.failed()) return stops_.push_back({std::move(report.outcome)});
  if (worker.recorder && std::exchange(worker.recorder->is_probing(), false))
    return stop_growing(fmt::format("a generator is not fit for size {}", worker.at->size));
  stops_.push_back(
      {std::move(report.outcome), worker.latest_case(), subject.active, worker.at->is_large});
}

RoundLimits Search::next_round(const Subject& subject) const {
  RoundLimits round{.extra_seconds = goal_.extra_seconds};
  if (!stays_in_process() && !goal_.size)
    round.most_kept = known_.is_timed || goal_.extra_seconds > 0
                          ? std::min<std::int64_t>(subject.params.maxSuccess, kMostKeptCases)
                          : kMostKeptCases / std::ssize(workers_);
  if (const std::optional<double> seconds = goal_.campaign.seconds) {
    const double left = (searched_ < *seconds ? *seconds : goal_.campaign.most_seconds) - searched_;
    const double wanted = goal_.campaign.most_seconds > 0 ? searched_ / 2
                          : workers_.size() > 1           ? searched_
                                                          : kNever;
    const double longest = std::clamp(wanted, kFirstRoundSeconds, kLongestRoundSeconds);
    round.until = now() + (goal_.is_exhaustive ? left : std::min(left, longest));
  }
  return round;
}

void Search::run_round(const Subject& subject) {
  // A walk that a variant has broken off starts again for the others.
  if (goal_.is_exhaustive) start_again();
  walk_.is_whole = true;
  const std::size_t edges = known_.edges.size();
  std::vector<Worker::Position> positions;
  std::vector<std::vector<std::int64_t>> declined;
  for (const Worker& worker : workers_) {
    positions.push_back(worker.at[0]);
    declined.emplace_back(&worker.declined[0], &worker.declined[0] + worker.variants);
  }
  round_start_ = now();
  const RoundLimits round = next_round(subject);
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
    const bool is_leak_known = std::ranges::contains(subject.known_failures, leak().cause(),
                                                     &std::pair<std::string, Cause>::second);
    if (reports[i].outcome.cause() != leak().cause()) continue;
    if (is_leak_known)
      reports[i].outcome = {};
    else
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
  if (known_.edges.size() > edges) last_gain_ = searched_;
  if (goal_.is_exhaustive && !walk_.is_whole && stops_.empty())
    stops_.push_back(
        {{Verdict::Rejected, fmt::format("exhaustive() had tried only {} when its time ran out",
                                         counted(totals().passed, "case"))}});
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

Tried Search::tried() const {
  const Totals all = totals();
  Tried whole{all.passed,
              all.discarded,
              searched_,
              {},
              tags_,
              samples_,
              {known_.edges.begin(), known_.edges.end()}};
  for (const Worker& worker : workers_)
    std::ranges::transform(whole.sizes, worker.at->sizes, whole.sizes.begin(), std::plus());
  // Each worker knew only a part of what the others had reached.
  std::vector<std::pair<double, double>> points = growth_;
  std::ranges::sort(points);
  for (const auto& point : points) {
    if (whole.growth.empty() || point.second > whole.growth.back().second)
      whole.growth.push_back(point);
  }
  if (!whole.growth.empty())
    whole.growth.emplace_back(std::max(whole.growth.back().first, static_cast<double>(all.passed)),
                              known_.edges.size());
  return whole;
}

std::string Search::reach() const {
  const Totals all = totals();
  if (all.passed == 0) return "";
  return fmt::format(", at sizes up to {}, {}", with_commas(all.largest_size),
                     known_.edges.empty() ? std::string("with no coverage, ") + why_no_coverage()
                                          : "guided by " + counted(known_.edges.size(), "edge"));
}

std::string Search::remarks() const {
  std::string text = set_aside_;
  const Totals all = totals();
  if (!known_.is_timed && goal_.extra_seconds == 0 && !stays_in_process() && !goal_.size &&
      std::cmp_less(kept_.count(), all.passed))
    text += fmt::format("only {} of its cases ran again in the test's own process\n",
                        with_commas(kept_.count()));
  if (known_.is_timed)
    text += fmt::format("searched for {} in {}, from seed {}\n", duration_text(searched_),
                        counted(workers_.size(), "worker"), goal_.seed);
  return text + (cache_ ? cache_->summary() : "") + tags_text(tags_, all.passed);
}

}  // namespace crosscheck::library
