#include "harness/library/search/draw_shrinking.hpp"

#include <unordered_set>

#include "harness/core/choices/byte_lists.hpp"
#include "harness/core/choices/choice_shrinking.hpp"
#include "harness/core/os/pool.hpp"
#include "harness/core/support/clock.hpp"
#include "harness/core/support/error.hpp"
#include "harness/core/support/hash.hpp"
#include "harness/core/support/wire.hpp"
#include "harness/library/run/marks.hpp"
#include "harness/library/search/restart.hpp"

namespace crosscheck::library {
namespace {

constexpr double kHangSeconds = 0.05;
constexpr double kOtherSeconds = 2;
constexpr double kShareForOwnShrinks = 0.25;  // Of the time, at least.
constexpr std::size_t kShortTry = 500;
constexpr std::size_t kMostFirstSteps = 64;
constexpr std::uint64_t kMostPairs = 20'000;
constexpr std::uint64_t kMostPairsInForks = 400;
// A failure that took long to find is worth a longer search for a smaller one.
constexpr std::uint64_t kLeastPatientRuns = 80'000;
constexpr std::uint64_t kMostPatientRuns = 1'000'000;
constexpr std::uint64_t kPatientRunsForOneCase = 10;
constexpr double kPatientSecondsForOneRun = 4e-6;

struct Progress {
  DrawnCase drawn;
  std::uint64_t runs = 0;
  bool finished = false;
  static void fields(auto& self, auto visit) { visit(self.drawn, self.runs, self.finished); }
};

struct Job {
  const Subject& subject;
  const Outcome& original;
  bool direct;
  double end;
  const WorkUnit& unit;
  const Marks& marks;

  Outcome attempt(Drawer& drawer) const {
    return direct ? attempt_here(subject, drawer) : attempt_fresh(subject, drawer);
  }

  bool fails_alike(const Outcome& outcome) const {
    const bool alike = outcome.fails_like(original);
    marks.add(alike ? '!' : '.');
    return alike;
  }
};

// False if it ran out of time.
bool shrink_by_choices(const Job& job, Progress& best) {
  const double end = job.end - (job.end - now()) * kShareForOwnShrinks;
  Recorder recorder;
  DrawnCase plan{
      .seed = best.drawn.seed, .number = best.drawn.number, .usual_size = best.drawn.usual_size};
  std::size_t draws = 0;
  auto trace = in_process_tracing() != nullptr ? std::make_unique<TraceFile>() : nullptr;
  const Shared<ComparisonLog> log;
  const auto fails = [&](const Choices& choices) {
    plan.size = size_of(plan.choices = choices);
    Drawer drawer(plan, job.subject.arguments, start_case(plan, &recorder));
    if (trace) trace->clear();
    const Tracing tracing(trace.get());
    drawer.is_traced = trace != nullptr;
    const LoggedComparisons logged(&log[0]);
    const Outcome outcome = job.attempt(drawer);
    ++best.runs;
    draws = outcome.draw_count;
    return job.fails_alike(outcome) ? std::optional(recorder.choices()) : std::nullopt;
  };
  // A trace slows each run, and serves only to edit bytes and to repair seals.
  if (trace && byte_lists(best.drawn.choices).empty()) {
    NumberSeals seals;
    if (const std::optional<Choices> made = fails(best.drawn.choices)) seals.learn(*made, log[0]);
    if (seals.empty()) trace.reset();
  }
  const auto improved = [&](const Choices& choices) {
    best.drawn.size = size_of(best.drawn.choices = choices);
    best.drawn.draws.assign(draws, {});
    job.unit.send(pack(best));
  };
  const std::uint64_t runs =
      std::clamp(kPatientRunsForOneCase * plan.number, kLeastPatientRuns, kMostPatientRuns);
  // Whoever allows more time than usual wants it used, even on cases that are slow.
  const double for_one_run =
      kPatientSecondsForOneRun * std::max(1.0, job.subject.shrink_seconds / kShrinkSeconds);
  const Patience patience{runs,
                          std::min(static_cast<double>(runs) * for_one_run, (end - now()) / 4)};
  ChoiceTrial trial{fails,
                    improved,
                    [&] { return now() < end; },
                    std::min(job.subject.params.maxSize, rc::kNominalSize),
                    patience,
                    trace ? &log[0] : nullptr,
                    trace.get(),
                    [&] { return recorder.choices(); }};
  // A restart may meet another bug, and in the test's own process a crash would end the program.
  if (job.direct && !stays_in_process())
    trial.restart = [&, may_grow = best.drawn.is_large(), seed = plan.seed](Patience left) mutable {
      left.seconds = std::min(left.seconds, end - now());
      Restart restart =
          restart_search(job.subject, job.original, may_grow, seed = mix(seed, 1), left, job.unit);
      best.runs += restart.runs;
      return restart;
    };
  shrink_choices(best.drawn.choices, trial);
  return now() < end;
}

class Descent {
 public:
  Descent(const Job& job, Progress start) : job_(job), best_(std::move(start)) {}

  void run() {
    // A worker that takes over from one that died may find that part done.
    const bool finished = is_needed() || shrink_by_choices(job_, best_);
    from_ = start_case(best_.drawn, &recorder_);
    gather(best_.drawn, {}, best_.drawn.draws.size());
    while (in_time() && (take_single_steps() || (is_needed() && take_two_steps()))) continue;
    best_.finished = finished && in_time();
    job_.unit.send(pack(best_));
  }

 private:
  bool in_time() const { return now() < job_.end; }

  // Once choices have been shrunk, most generators have nothing to add, and a long list has a great
  // many shrinks. So they get only a short try, unless one of them helps.
  bool is_needed() const { return best_.drawn.choices.empty() || has_paths(); }
  bool has_paths() const {
    return !std::ranges::all_of(best_.drawn.draws, &std::vector<std::size_t>::empty, &Draw::path);
  }

  // Only the property can make its generators. So it is run as far as its last draw, which is known
  // not to crash.
  void gather(const DrawnCase& plan, std::vector<Tree> trees, std::size_t count) {
    std::vector<Draw> draws;
    Drawer drawer(plan, job_.subject.arguments, from_);
    drawer.keeps_trees = true;
    drawer.trees = std::move(trees);
    drawer.most_draws = count;
    drawer.tell = [&](const Draw& draw) { draws.push_back(draw); };
    if (count > 0) attempt_here(job_.subject, drawer);
    trees_ = std::move(drawer.trees);
    trees_.erase(
        trees_.begin() + static_cast<std::ptrdiff_t>(std::min(draws.size(), trees_.size())),
        trees_.end());
    best_.drawn.draws = std::move(draws);
  }

  // The values up to the one that changes, and the paths of the rest, decide a case.
  bool is_new(const DrawnCase& plan, std::size_t index, const Tree& tree) {
    Draw changed;
    try {
      describe(tree.value(), changed);
    } catch (...) {
      return false;
    }
    std::string key;
    for (std::size_t i = 0; i < plan.draws.size(); ++i) {
      const Draw& draw = i == index ? changed : plan.draws[i];
      if (i <= index && draw.json.empty() && !is_readable(draw.shown)) return true;
      key += i > index ? pack(draw.path) : pack(draw.json.empty() ? draw.shown : draw.json);
    }
    return tried_.insert(hash_text(key) + index).second;
  }

  // `plan` is the best case with other paths, of which the first is that of draw `index`, to
  // `tree`.
  bool takes(const DrawnCase& plan, std::size_t index, const Tree& tree) {
    if (!is_new(plan, index, tree)) return false;
    ++best_.runs;
    std::vector<Tree> trees(trees_.begin(), trees_.begin() + static_cast<std::ptrdiff_t>(index));
    trees.push_back(tree);
    Drawer drawer(plan, job_.subject.arguments, from_);
    drawer.keeps_trees = true;
    drawer.trees = trees;
    const Outcome outcome = job_.attempt(drawer);
    if (!job_.fails_alike(outcome)) return false;
    gather(plan, std::move(trees), outcome.draw_count);
    job_.unit.send(pack(best_));
    return true;
  }

  // Calls visit(tree) for each shrink, with the path of draw `index` leading to it, until that
  // returns true.
  bool any_shrink(DrawnCase& plan, std::size_t index, const Tree& tree, std::size_t most,
                  const auto& visit) {
    rc::Seq<Tree> shrinks = tree.shrinks();
    std::vector<std::size_t>& path = plan.draws[index].path;
    for (path.push_back(0); path.back() < most && in_time(); ++path.back()) {
      const rc::Maybe<Tree> next = shrinks.next();
      if (!next) break;
      if (visit(*next)) return true;
    }
    path.pop_back();
    return false;
  }

  bool take_single_steps() {
    bool helped = false;
    for (std::size_t index = 0; index < trees_.size() && in_time();) {
      DrawnCase plan = best_.drawn;
      const bool taken =
          any_shrink(plan, index, Tree(trees_[index]), is_needed() ? SIZE_MAX : kShortTry,
                     [&](const Tree& tree) { return takes(plan, index, tree); });
      helped |= taken;
      index += taken ? 0 : 1;
    }
    return helped;
  }

  // For values that fail only if they change together, as two equal ones do.
  bool take_two_steps() {
    const std::vector<Tree> trees = trees_;
    DrawnCase plan = best_.drawn;
    for (std::size_t index = 0; index < trees.size(); ++index) {
      const auto second_step = [&](const Tree& first) {
        const auto spend = [&] {
          return ++pairs_ <= (job_.direct ? kMostPairs : kMostPairsInForks);
        };
        for (std::size_t other = index; other < trees.size() && spend(); ++other) {
          const auto works = [&](const Tree& second) {
            return spend() && takes(plan, index, other == index ? second : first);
          };
          if (any_shrink(plan, other, other == index ? first : trees[other], kMostFirstSteps,
                         works))
            return true;
        }
        return false;
      };
      if (any_shrink(plan, index, trees[index], kMostFirstSteps, second_step)) return true;
    }
    return false;
  }

  Job job_;
  Progress best_;
  Recorder recorder_;
  Randomness from_{};
  std::vector<Tree> trees_;
  std::unordered_set<std::uint64_t> tried_;
  std::uint64_t pairs_ = 0;
};

}  // namespace

void shrink_draws(const Subject& subject, double seconds, DrawnFailure& failure) {
  const Verdict verdict = failure.outcome.verdict;
  const Marks marks(detail::marks_shrinks());
  // The first round takes short cuts: no forks for an assertion, and a short limit for a hang.
  for (const bool hasty : {true, false}) {
    const double end = now() + seconds;
    Progress best{failure.drawn, failure.shrink_runs};
    const Limits& limits = subject.limits;
    Subject each = subject;
    // In this process, a case that broke a shorter limit would end the program.
    if (!stays_in_process())
      each.limits.seconds = std::min(limits.seconds, verdict != Verdict::Timeout ? kOtherSeconds
                                                     : hasty                     ? kHangSeconds
                                                                                 : limits.seconds);
    const auto work = [&](const WorkUnit& unit) {
      const bool direct =
          hasty && verdict == Verdict::WrongAnswer && (DirectCall::allowed() || stays_in_process());
      become_worker(subject);
      Descent({each, failure.outcome, direct, end, unit, marks}, best).run();
      return true;
    };
    try {
      run_pool({1, 1, work,
                [&](std::uint64_t, std::string_view message) { best = unpack<Progress>(message); },
                [&] {
                  return now() > end + each.limits.seconds + 1 ? PoolWork::Next::Abandon
                                                               : PoolWork::Next::Continue;
                }});
    } catch (const HarnessError&) {
      // A generator crashes while it shrinks, so the best so far stands.
      best.finished = true;
    }
    failure.shrink_runs = best.runs;
    failure.out_of_time = !best.finished;
    if (best.drawn.choices == failure.drawn.choices &&
        std::ranges::equal(best.drawn.draws, failure.drawn.draws, {}, &Draw::path, &Draw::path))
      return;
    Outcome outcome = attempt_fresh(subject, best.drawn);
    if (!outcome.fails_like(failure.outcome)) continue;
    failure.drawn = std::move(best.drawn);
    failure.drawn.draws = outcome.draws;
    failure.outcome = std::move(outcome);
    return;
  }
}

}  // namespace crosscheck::library
