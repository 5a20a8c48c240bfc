#include "harness/check/findings/shrinking.hpp"

#include <cmath>

#include "harness/check/search/fixed_inputs.hpp"
#include "harness/check/search/shares.hpp"
#include "harness/core/choices/choice_shrinking.hpp"
#include "harness/core/os/pool.hpp"
#include "harness/core/support/clock.hpp"
#include "harness/core/support/sequences.hpp"
#include "harness/core/support/wire.hpp"
#include "harness/description/input/print.hpp"

namespace crosscheck {
namespace {

// A smaller input must break a longer limit too, so that it is not a borderline failure.
constexpr double kTimeMargin = 1.5;
constexpr double kMemoryMargin = 1.25;

// A guessed input takes the place of one that the generator made only if it is this much shorter.
constexpr std::size_t kWorthAGuess = 2;
constexpr int kMostSought = 600;
constexpr std::size_t kMostPassesKept = 400;

// Nobody compares larger inputs by eye.
constexpr std::size_t kMostComparedValues = 80;

// The passing input with the fewest tokens changed, and of those the largest. What differs between
// them shows the fault. Null if none is near.
const Case* nearest_to(const Case& failing, const std::deque<Case>& passing) {
  if (volume(failing.input()) > kMostComparedValues) return nullptr;
  const auto tokens = split_words(failing.text());
  const Case* nearest = nullptr;
  const auto size = [](const Case& one) { return size_of(one.problem().format(), one.input()); };
  std::size_t least = std::max<std::size_t>(2, tokens.size() / 2);
  for (const Case& one : passing) {
    const std::size_t changed = edit_distance(tokens, split_words(one.text()));
    if (changed > least || (changed == least && nearest != nullptr && size(one) < size(*nearest)))
      continue;
    least = changed;
    nearest = &one;
  }
  return nearest;
}

class ShrinkJob {
 public:
  ShrinkJob(Setup& setup, Executor& executor, const Failure& failure, const WorkUnit& unit,
            double end)
      : setup_(setup),
        tester_(executor.tester),
        solver_(executor.solvers[failure.solver]),
        unit_(unit),
        first_(failure),
        confirmed_(failure),
        cause_(failure.seen.cause()),
        end_(end),
        recipe_(failure.recipe ? *failure.recipe : recipe_of(failure.input)),
        cases_(setup.problem, setup.scope, setup.oracle_scope) {
    // An overflow needs the fewest rows where every value is at its greatest.
    greatest_.graph = recipe_.graph;
    greatest_.checkable = recipe_.checkable;
  }

  // A failure that needs no guess comes first: one of the generator's own, as small as it makes
  // them.
  void run() {
    const LoadedProblem& problem = setup_.problem;
    if (verdict_ == Verdict::Timeout && !problem.format().verbatim &&
        !problem.manifest.is_interactive()) {
      const auto slowness = measure_slowness(setup_.scope, tester_, solver_, confirmed_.input,
                                             resizing(recipe_), end_);
      if (slowness) return tell(*slowness);
    }
    const bool needs_vouching = problem.inference && problem.manifest.validators.empty();
    if (needs_vouching && first_.discovery.source.empty() && is_in(verdict_, kQuickFailures))
      seek_generated();
    const bool was_generated =
        first_.discovery.from_corpus && first_.standing.legality == Legality::Generated;
    const bool has_choices = problem.inference && !confirmed_.choices.empty();
    bool finished = !has_choices || shrink_with([&](Shrinker& one) { return edit_choices(one); });
    if ((has_choices || was_generated) && needs_vouching)
      most_guessed_ = size_of(problem.format(), confirmed_.input).tokens / kWorthAGuess;
    if (!problem.format().verbatim && !(problem.inference && setup_.settings.no_guess))
      finished = most_guessed_ < 2 ? finished : shrink_with(minimise);
    else if (!has_choices)
      finished = shrink_with([&](Shrinker& one) { return draw_smaller(one); });
    const Case least(problem, confirmed_.input);
    if (verdict_ == Verdict::Timeout && !problem.manifest.is_interactive())
      tell(stuck_on(solver_, least, hasty_ && finished));
    send_near_pass(least);
    send(finished ? ShrinkUpdate::Type::Finished : ShrinkUpdate::Type::OutOfTime);
  }

 private:
  struct Misled {};

  // The first round takes short cuts: warm runs, and a short limit to spot an endless loop. If one
  // misleads it, the second round goes on without them from the last confirmed input.
  bool shrink_with(const std::function<bool(Shrinker&)>& passes) {
    for (const bool hasty : {true, false}) {
      hasty_ = hasty;
      best_.reset();
      Shrinker shrinker = start();
      try {
        const bool finished = passes(shrinker);
        if (best_) publish(*best_);
        return finished;
      } catch (const Misled&) {
        continue;
      }
    }
    return false;
  }

  void seek_generated() {
    if (setup_.examples.generator() == nullptr) return;
    const double end = now() + kShares.seeking_generated * (end_ - now());
    Dice dice{rc::Random(setup_.settings.seed)};
    Choices parent;
    for (int left = kMostSought; left > 0 && now() < end; --left) {
      const std::optional<Case> input = next_generated(setup_.examples.generating(), dice, parent);
      if (!input || test(*input).cause() != cause_) continue;
      FailedRun failure = confirmed(*input, {});
      if (failure.seen.cause() != cause_) continue;
      confirmed_ = std::move(failure);
      return send(ShrinkUpdate::Type::Smaller, confirmed_);
    }
  }

  // A generator may keep a promise only by luck, as when it draws distinct values from a wide
  // range. So the relations that all its outputs and this one have kept are kept here too.
  bool edit_choices(Shrinker& shrinker) {
    const Format& format = shrinker.format();
    Rules promises = setup_.scope.rules();
    std::erase_if(promises, [&](const Rule& rule) {
      return rule.is_limit() || find_violation(format, {rule}, confirmed_.input);
    });
    const std::uint64_t seed = confirmed_.seed;
    const auto fails = [&](const Choices& choices) -> std::optional<Choices> {
      const std::optional<Case> input = setup_.examples.generated(seed, choices);
      if (!input || input->choices.empty() || find_violation(format, promises, input->input()) ||
          (input->input() != shrinker.best() && !shrinker.consider_valid(*input)))
        return std::nullopt;
      return input->choices;
    };
    shrink_choices(confirmed_.choices,
                   {fails, [](const Choices&) {}, [&] { return now() < end_; }, 0});
    return now() < end_;
  }

  void send_near_pass(const Case& least) {
    const Case* nearest = nearest_to(least, passed_);
    if (nearest == nullptr) return;
    FailedRun pass = confirmed(*nearest, {.confirm = 0});
    if (pass.seen.verdict == Verdict::Passed) send(ShrinkUpdate::Type::NearPass, std::move(pass));
  }

  Shrinker start() {
    const Spec& scope = setup_.scope;
    const bool outside = setup_.problem.inference && !scope.admits(confirmed_.input);
    return {setup_.problem,
            (outside ? scope.widened_to(confirmed_.input) : scope).with(solver_.domain_rules),
            confirmed_.input,
            {[this](const Case& candidate) { return fails(candidate); }, end_,
             solver_.variant == nullptr,
             is_in(verdict_, kQuickFailures) ? solver_.tracer.get() : nullptr,
             verdict_ == Verdict::Timeout ? std::vector{resizing(recipe_)}
                                          : std::vector{resizing(greatest_), resizing(recipe_)},
             confirmed_.birth, setup_.settings.patient, most_guessed_}};
  }

  // With no format, only the generator can make a smaller input.
  bool draw_smaller(Shrinker& shrinker) {
    const GeneratorProgram* generator = setup_.examples.generator();
    const std::uint64_t last = generator == nullptr ? 0
                               : setup_.settings.patient
                                   ? kEndless
                                   : kFirstSeeds * (generator->is_quick() ? 5 : 1);
    for (std::uint64_t seed = kFirstSeeds + 1; seed <= last && now() < end_; ++seed) {
      if (const std::optional<Case> candidate = setup_.examples.generated(seed))
        shrinker.consider_valid(*candidate);
    }
    return true;
  }

  void send(ShrinkUpdate::Type type, FailedRun failure = {}) const {
    unit_.send(pack(ShrinkUpdate{type, runs_, tokens_, std::move(failure)}));
  }

  Resize resizing(const Recipe& recipe) {
    return [this, &recipe](std::int64_t scale) {
      Recipe scaled = recipe;
      scaled.scale = scale;
      return cases_.make(scaled);
    };
  }

  void tell(Slowness slowness) const {
    unit_.send(
        pack(ShrinkUpdate{ShrinkUpdate::Type::Explained, runs_, tokens_, {}, std::move(slowness)}));
  }

  TestMode with_margin(TestMode mode) const {
    if (verdict_ == Verdict::Timeout) mode.time_share = kTimeMargin;
    if (verdict_ == Verdict::Memory) mode.memory_share = kMemoryMargin;
    return mode;
  }

  FailedRun confirmed(const Case& input, TestMode mode) {
    Trial trial{input};
    Observation seen = tester_.test(trial, solver_, std::move(mode));
    FailedRun failure{confirmed_.solver, confirmed_.number, input.input(), std::move(seen)};
    failure.take_source(input);
    return failure;
  }

  Observation test(const Case& candidate) {
    const bool wrong = verdict_ == Verdict::WrongAnswer || verdict_ == Verdict::Disagreement;
    TestMode mode = with_margin({.start = hasty_ && wrong ? Start::Quick : Start::Fresh,
                                 .confirm = 0,
                                 .check_answer = wrong});
    if (verdict_ == Verdict::Timeout && hasty_)
      mode.time_share = std::clamp(0.05 / solver_.limits.seconds, 0.05, 1.0);
    Trial trial{candidate};
    return tester_.test(trial, solver_, mode);
  }

  bool fails(const Case& candidate) {
    ++runs_;
    Observation seen = test(candidate);
    const bool failed = seen.cause() == cause_;
    if (failed) {
      latest_ = std::move(seen);
      best_ = candidate;
      tokens_ = size_of(setup_.problem.format(), candidate.input()).tokens;
    } else if (is_in(seen.verdict, kOwnFailures & ~known_)) {
      report_other(candidate, std::move(seen));
    } else if (seen.verdict == Verdict::Passed &&
               volume(candidate.input()) <= kMostComparedValues) {
      if (passed_.size() == kMostPassesKept) passed_.pop_front();
      passed_.push_back(candidate);
    }
    if (best_ && now() > next_publication_) publish(*std::exchange(best_, std::nullopt));
    if (failed) send(ShrinkUpdate::Type::Progress);
    return failed;
  }

  void report_other(const Case& candidate, Observation seen) {
    known_ |= bit(seen.verdict);
    FailedRun other = confirmed(candidate, {.first = std::move(seen)});
    if (is_in(other.seen.verdict, kFailures & ~bit(verdict_)))
      send(ShrinkUpdate::Type::OtherVerdict, std::move(other));
  }

  // Confirming costs cold runs, so it takes about a tenth of the time at most.
  void publish(const Case& best) {
    if (best.input() == confirmed_.input ||
        (best.example.empty() &&
         size_of(setup_.problem.format(), best.input()).tokens > most_guessed_))
      return;
    const double started = now();
    FailedRun failure = confirmed(best, with_margin({.first = latest_}));
    if (failure.seen.cause() != cause_) throw Misled{};
    // The report names the real limit.
    if (verdict_ == Verdict::Timeout || verdict_ == Verdict::Memory)
      failure.seen.detail = confirmed_.seen.detail;
    confirmed_ = std::move(failure);
    send(ShrinkUpdate::Type::Smaller, confirmed_);
    next_publication_ = now() + std::max(0.2, 10 * (now() - started));
  }

  Setup& setup_;
  Tester& tester_;
  const Solver& solver_;
  const WorkUnit& unit_;
  const Failure& first_;
  FailedRun confirmed_;
  const Cause cause_;
  const Verdict verdict_ = cause_.verdict;
  double end_;
  Recipe recipe_;
  Recipe greatest_ = plain_recipe(Builder(setup_.scope), Shape::Maximum, Shape::Maximum);
  RecipeCases cases_;
  std::optional<Case> best_;  // Unless it has been published.
  Observation latest_;        // Of the best input so far.
  double next_publication_ = now() + 0.15;
  bool hasty_ = true;
  std::uint64_t runs_ = 0;
  std::size_t tokens_ = 0;
  Verdicts known_ = bit(verdict_);
  std::size_t most_guessed_ = SIZE_MAX;  // The tokens of a guessed input that is worth showing.
  std::deque<Case> passed_;
};

}  // namespace

void shrink_failures(Setup& setup, Executor& executor, const std::vector<Failure>& failures,
                     ShrinkTime time,
                     const std::function<void(std::size_t index, ShrinkUpdate)>& receive) {
  const std::uint64_t jobs = setup.settings.jobs;
  const auto work = [&](const WorkUnit& unit) {
    const Failure& failure = failures[unit.number];
    // Those that are still waiting get as much of the time as this one.
    const double turns =
        std::ceil(static_cast<double>(failures.size() - unit.number) / static_cast<double>(jobs));
    const double seconds = std::min(setup.settings.shrink_seconds, (time.end - now()) / turns);
    if (failure.seen.verdict != Verdict::Flaky && !failure.rerun.check)
      ShrinkJob(setup, executor, failure, unit, now() + seconds).run();
    return true;
  };
  run_pool({jobs, failures.size(), work,
            [&](std::uint64_t unit, std::string_view message) {
              receive(unit, unpack<ShrinkUpdate>(message));
            },
            [&] { return now() > time.cut ? PoolWork::Next::Abandon : PoolWork::Next::Continue; }});
}

}  // namespace crosscheck
