// One worker's part of a search: it runs the cases that it is given, and counts them.
#pragma once

#include <map>

#include "harness/core/guide/comparisons.hpp"
#include "harness/core/guide/trace.hpp"
#include "harness/core/os/pool.hpp"
#include "harness/core/support/clock.hpp"
#include "harness/library/report/summary.hpp"
#include "harness/library/run/attempt.hpp"
#include "harness/library/run/marks.hpp"
#include "harness/library/search/kept_cases.hpp"

namespace crosscheck::library {

// Its counts are in shared memory, so they outlive a process that crashes.
struct Worker {
  struct Position {
    std::uint64_t started;
    std::int64_t passed;
    std::int64_t oracle_threw;  // Of those that passed.
    std::int64_t discarded;     // In a search, only uniform ones count, as in stock RapidCheck.
    int discarded_lately;
    int largest_size;  // That passed.
    int usual_size;    // See DrawnCase.
    int size;          // Of the latest case, as is the next.
    bool is_large;     // It is past the greatest size that the user expects.
    int large_steps;   // How many of the sizes past that have proved quick.
    std::size_t cached_cases_run;
    bool has_had_extra_time;
    std::array<std::int64_t, kSizeGroups.size()> sizes;  // Of the cases that passed.
  };

  Worker(std::uint64_t own_seed, std::int64_t own_cases, std::size_t variant_count, bool records)
      : seed(own_seed),
        cases(own_cases),
        variants(variant_count),
        declined(variants),
        recorder(records ? std::make_unique<Recorder>() : nullptr) {}

  DrawnCase latest_case() const;

  std::uint64_t seed;
  std::int64_t cases;
  std::size_t variants;
  std::optional<int> size;  // Without one, sizes rise as RC_PARAMS says.
  Shared<Position> at;
  Shared<std::int64_t> declined;  // Of the cases that passed, how many each variant refused.
  std::unique_ptr<Recorder> recorder;
  Shared<SanitizerLog> sanitizers;
};

Limits limits_of_large_case(const Subject& subject);

// How far a worker goes in one round.
struct RoundLimits {
  double until = kNever;
  std::uint64_t most_started = UINT64_MAX;
  // Looking for leaks is slow. It is done at the end, and after every so many cases from this one
  // on.
  bool looks_for_leaks = true;
  std::uint64_t leaks_from = UINT64_MAX;
  std::uint64_t leak_stride = 1;
  // Once so many have passed, only those that print are kept, and in a timed search those that
  // reach new code.
  std::int64_t most_kept = 0;
  double extra_seconds = 0;  // For more cases, once the worker has passed its number of them.
};

struct TagCount {
  detail::Tags tags;
  std::int64_t cases;
  static void fields(auto& self, auto visit) { visit(self.tags, self.cases); }
};

void count_tags(TagCounts& counts, detail::Tags tags, std::int64_t cases);

class CaseRunner {
 public:
  CaseRunner(const Subject& subject, Worker& own, RoundLimits round, const WorkUnit& unit,
             const Marks& marks, std::span<char> room_for_kept = {});

  // False once a case has failed, too many are discarded, or the round is over.
  bool goes_on() const;
  bool is_past_count() const { return worker.at->passed >= worker.cases; }

  // Each returns whether the case passed, and runs nothing unless the search goes on.
  bool run_uniform();
  bool run_new(int size, Style style);
  // If there is a log, it gets the case's comparisons.
  bool run(Choices choices, Style style, ComparisonLog* log = nullptr);

  // Passed, unless a case failed or it gave up. A leak may be that of any case.
  Outcome finish();

  // The latest case, which passed, reached new code, and so many edges are now known.
  void note_new_code(std::size_t edges);

  // For a walk through all the cases. This runs one, and returns whether the walk goes on.
  bool run_uncounted(int size, const Drawer::Inspector* inspect);
  void count_latest();
  void refuse(const std::string& reason) { ending_ = {Verdict::Rejected, reason}; }

  const Subject& subject() const { return subject_; }

  const detail::Params& params() const { return params_; }

  Worker& worker;
  TagCounts tags;
  CasePacker kept;
  std::vector<std::string> samples;               // Only if there is a report to show them.
  std::vector<std::pair<double, double>> growth;  // Of this worker's cases, and the edges.
  Outcome last_unjudged;  // The latest uniform case that was discarded or skipped.
  // Of the latest case. It has no sites if no instrumented code ran.
  const std::unique_ptr<TraceFile> trace = std::make_unique<TraceFile>();
  std::uint64_t tags_hash = 0;

 private:
  int next_size() const;
  bool attempt();
  bool start_plan();
  // These two leave the outcome on the slate, where the next two find it.
  void run_plan();
  void run_under(const Subject& subject, bool describes);
  bool is_worth_keeping();
  void count();
  void keep_latest();
  void start_extra_time();

  const Subject& subject_;
  Subject hasty_;  // For large cases.
  RoundLimits round_;
  const WorkUnit& unit_;
  const Marks& marks_;
  const detail::Params& params_ = subject_.params;
  DrawnCase plan_;
  Drawer drawer_{plan_, subject_.arguments};
  Slate slate_;
  std::vector<Draw> latest_draws_;         // If it is to be a sample.
  std::optional<CapturedOutput> printed_;  // If no test of a known framework is running.
  bool takes_samples_ = !environment("CROSSCHECK_REPORT").empty();
  const bool is_traced_ = worker.recorder && in_process_tracing() != nullptr;
  const double start_ = now();
  bool has_drawn_ = false;
  bool is_kept_ = false;
  bool is_out_of_time_ = false;  // Or another worker has found a failure.
  bool looks_for_leaks_;         // Not if the process had leaked before.
  std::optional<Outcome> ending_;
};

}  // namespace crosscheck::library
