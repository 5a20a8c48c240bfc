#include "harness/library/search/draw_shrinking.hpp"

#include <unordered_set>

#include "harness/core/support/clock.hpp"
#include "harness/core/support/error.hpp"
#include "harness/core/support/hash.hpp"
#include "harness/core/support/wire.hpp"
#include "harness/library/search/shrink_job.hpp"

namespace crosscheck::library {
namespace {

constexpr double kHangSeconds = 0.05;
constexpr double kOtherSeconds = 2;
constexpr std::size_t kShortTry = 500;
constexpr std::size_t kMostFirstSteps = 64;
constexpr std::uint64_t kMostPairs = 20'000;
constexpr std::uint64_t kMostPairsInForks = 400;

class Descent {
 public:
  Descent(const ShrinkJob& job, ShrinkProgress start) : job_(job), best_(std::move(start)) {}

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

  ShrinkJob job_;
  ShrinkProgress best_;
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
    ShrinkProgress best{failure.drawn, failure.shrink_runs};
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
      run_pool(
          {1, 1, work,
           [&](std::uint64_t, std::string_view message) { best = unpack<ShrinkProgress>(message); },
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
