#include "harness/findings/shrinking.hpp"

#include <unistd.h>
#include <cmath>

#include "harness/findings/outcomes.hpp"
#include "harness/findings/slowness.hpp"
#include "harness/run/pool.hpp"
#include "harness/search/fixed_inputs.hpp"
#include "harness/shrink/shrinker.hpp"
#include "harness/support/clock.hpp"
#include "harness/support/wire.hpp"

namespace crosscheck {
namespace {

// A smaller input must break a longer limit too, so that it is not a borderline failure.
constexpr double kTimeMargin = 1.5;
constexpr double kMemoryMargin = 1.25;

constexpr unsigned kPollMicroseconds = 300;
constexpr std::uint64_t kMostHelpers = 16;

class ShrinkJob {
 public:
  ShrinkJob(Setup& setup, Executor& executor, const Failure& failure, const WorkUnit& unit,
            double end, const Outcomes* outcomes)
      : setup_(setup),
        outcomes_(outcomes),
        tester_(executor.tester),
        solver_(executor.solvers[failure.solver]),
        unit_(unit),
        confirmed_(failure),
        verdict_(failure.seen.verdict),
        end_(end),
        recipe_(failure.recipe ? *failure.recipe : recipe_of(failure.input)),
        cases_(setup.problem, setup.scope, setup.oracle_scope) {
    // An overflow needs the fewest rows where every value is at its greatest.
    greatest_.graph = recipe_.graph;
    greatest_.checkable = recipe_.checkable;
  }

  // The first round takes short cuts: warm runs, and a short limit to spot an endless loop. If one
  // misleads it, the second round goes on without them from the last confirmed input.
  void run() {
    if (verdict_ == Verdict::Timeout && !setup_.problem.format().verbatim) {
      const auto slowness = measure_slowness(setup_.scope, tester_, solver_, confirmed_.input,
                                             resizing(recipe_), end_);
      if (slowness) return tell(*slowness);
    }
    for (const bool hasty : {true, false}) {
      hasty_ = hasty;
      best_.reset();
      Shrinker shrinker = start([this](const Case& candidate) { return fails(candidate); });
      try {
        const bool finished =
            setup_.problem.format().verbatim ? draw_smaller(shrinker) : minimise(shrinker);
        publish(shrinker.best_case());
        if (verdict_ == Verdict::Timeout)
          tell(stuck_on(solver_, shrinker.best_case(), hasty && finished));
        return send(finished ? ShrinkUpdate::Type::Finished : ShrinkUpdate::Type::OutOfTime);
      } catch (const Misled&) {
        continue;
      }
    }
    send(ShrinkUpdate::Type::OutOfTime);
  }

  // Follows the same path, but guesses that a candidate which another worker is running will not
  // fail. A wrong guess starts it again, and then the way so far costs no runs.
  void look_ahead() {
    std::vector<const Outcomes::Entry*> guesses;
    const auto review = [&] {
      if (outcomes_->is_closed()) throw Shrinker::OutOfTime{};
      std::erase_if(guesses, [&](const Outcomes::Entry* guess) {
        const std::optional<Verdict> verdict = guess->verdict();
        if (verdict == verdict_) throw Misled{};
        return verdict.has_value();
      });
    };
    const auto guess = [&](const Case& candidate) {
      review();
      const auto [entry, won] = outcomes_->claim(candidate.hash());
      if (entry == nullptr) throw Shrinker::OutOfTime{};
      if (won) entry->settle(test(candidate).verdict);
      const std::optional<Verdict> verdict = entry->verdict();
      if (!verdict) guesses.push_back(entry);
      return verdict == verdict_;
    };
    for (bool misled = true; std::exchange(misled, false); guesses.clear()) {
      try {
        Shrinker shrinker = start(guess);
        if (!minimise(shrinker)) return;
        for (; !guesses.empty(); usleep(kPollMicroseconds)) review();
      } catch (const Misled&) {
        misled = true;
      } catch (const Shrinker::OutOfTime&) {
        return;
      } catch (const Error&) {
        return;  // The candidate may be off the true path. If not, its error is met there too.
      }
    }
  }

 private:
  struct Misled {};

  Shrinker start(std::function<bool(const Case&)> fails) {
    const Spec& scope = setup_.scope;
    const bool outside = setup_.problem.inference && !scope.admits(confirmed_.input);
    return {setup_.problem,
            (outside ? scope.widened_to(confirmed_.input) : scope).with(solver_.domain_rules),
            confirmed_.input,
            {std::move(fails), end_, solver_.variant == nullptr,
             is_in(verdict_, kQuickFailures) ? solver_.tracer.get() : nullptr,
             verdict_ == Verdict::Timeout ? std::vector{resizing(recipe_)}
                                          : std::vector{resizing(greatest_), resizing(recipe_)},
             confirmed_.birth, setup_.settings.patient}};
  }

  // With no format, only the generator can make a smaller input.
  bool draw_smaller(Shrinker& shrinker) {
    const GeneratorProgram* generator = setup_.generator();
    const std::uint64_t last = generator == nullptr ? 0
                               : setup_.settings.patient
                                   ? kEndless
                                   : kFirstSeeds * (generator->is_quick() ? 5 : 1);
    for (std::uint64_t seed = kFirstSeeds + 1; seed <= last && now() < end_; ++seed) {
      if (const std::optional<Case> candidate = setup_.generated(seed))
        shrinker.consider_valid(*candidate);
    }
    return true;
  }

  void send(ShrinkUpdate::Type type, Failure failure = {}) const {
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

  Failure confirmed(const Case& input, TestMode mode) {
    Trial trial{input};
    return {confirmed_.solver,
            confirmed_.number,
            input.input(),
            tester_.test(trial, solver_, std::move(mode)),
            "",
            {},
            {},
            input.example};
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

  // Only the verdict, if another worker has run the candidate.
  Observation observe(const Case& candidate) {
    const auto [entry, won] = outcomes_ != nullptr && hasty_ ? outcomes_->claim(candidate.hash())
                                                             : Outcomes::Claim{nullptr, true};
    for (const double latest = now() + solver_.limits.seconds; !won && now() < latest;
         usleep(kPollMicroseconds)) {
      if (const std::optional<Verdict> verdict = entry->verdict())
        return {.verdict = *verdict, .warm = true};
    }
    Observation seen = test(candidate);
    if (entry != nullptr) entry->settle(seen.verdict);
    return seen;
  }

  bool fails(const Case& candidate) {
    ++runs_;
    Observation seen = observe(candidate);
    const bool failed = seen.verdict == verdict_;
    if (failed) {
      latest_ = std::move(seen);
      best_ = candidate;
      tokens_ = size_of(setup_.problem.format(), candidate.input()).tokens;
    } else if (is_in(seen.verdict, kOwnFailures & ~others_)) {
      report_other(candidate, std::move(seen));
    }
    if (best_ && now() > next_publication_) publish(*std::exchange(best_, std::nullopt));
    if (failed) send(ShrinkUpdate::Type::Progress);
    return failed;
  }

  void report_other(const Case& candidate, Observation seen) {
    others_ |= bit(seen.verdict);
    Failure other = confirmed(candidate, {.first = std::move(seen)});
    if (is_in(other.seen.verdict, kFailures & ~bit(verdict_)))
      send(ShrinkUpdate::Type::OtherVerdict, std::move(other));
  }

  // Confirming costs cold runs, so it takes about a tenth of the time at most.
  void publish(const Case& best) {
    if (best.input() == confirmed_.input) return;
    const double started = now();
    Failure failure = confirmed(best, with_margin({.first = latest_}));
    if (failure.seen.verdict != verdict_) throw Misled{};
    // The report names the real limit.
    if (verdict_ == Verdict::Timeout || verdict_ == Verdict::Memory)
      failure.seen.detail = confirmed_.seen.detail;
    confirmed_ = std::move(failure);
    send(ShrinkUpdate::Type::Smaller, confirmed_);
    next_publication_ = now() + std::max(0.2, 10 * (now() - started));
  }

  Setup& setup_;
  const Outcomes* outcomes_;  // Null if no other worker helps.
  Tester& tester_;
  const Solver& solver_;
  const WorkUnit& unit_;
  Failure confirmed_;
  Verdict verdict_;
  double end_;
  Recipe recipe_;
  Recipe greatest_ = plain_recipe(Builder(setup_.scope), Fill::Maximum, Fill::Maximum);
  RecipeCases cases_;
  std::optional<Case> best_;  // Unless it has been published.
  Observation latest_;        // Of the best input so far.
  double next_publication_ = now() + 0.15;
  bool hasty_ = true;
  std::uint64_t runs_ = 0;
  std::size_t tokens_ = 0;
  Verdicts others_ = 0;
};

}  // namespace

void shrink_failures(Setup& setup, Executor& executor, const std::vector<Failure>& failures,
                     ShrinkTime time,
                     const std::function<void(std::size_t index, ShrinkUpdate)>& receive) {
  // Spare cores look ahead for the failures that are cheap to see again. The failure's own worker
  // then mostly waits for them.
  const std::uint64_t jobs = setup.settings.jobs;
  const std::uint64_t share = std::min(jobs / failures.size(), kMostHelpers);
  std::vector<std::unique_ptr<Outcomes>> outcomes(failures.size());
  std::vector<std::size_t> helped;
  for (std::size_t i = 0;
       i < failures.size() && share > 1 && !setup.problem.format().verbatim && !stays_in_process();
       ++i) {
    const Failure& failure = failures[i];
    if (!is_in(failure.seen.verdict, kQuickFailures | bit(Verdict::Disagreement)) ||
        failure.sanitized || executor.solvers[failure.solver].variant != nullptr)
      continue;
    outcomes[i] = std::make_unique<Outcomes>();
    helped.insert(helped.end(), share, i);
  }
  const auto work = [&](const WorkUnit& unit) {
    const bool helps = unit.number >= failures.size();
    const std::size_t index = helps ? helped[unit.number - failures.size()] : unit.number;
    const Failure& failure = failures[index];
    // Those that are still waiting get as much of the time as this one.
    const double turns =
        std::ceil(static_cast<double>(failures.size() - index) / static_cast<double>(jobs));
    const double seconds = std::min(setup.settings.shrink_seconds, (time.end - now()) / turns);
    if (failure.seen.verdict != Verdict::Flaky && !failure.sanitized) {
      ShrinkJob job(setup, executor, failure, unit, now() + seconds, outcomes[index].get());
      helps ? job.look_ahead() : job.run();
    }
    if (!helps && outcomes[index]) outcomes[index]->close();
    if (!helps) unit.send("");
    return true;
  };
  std::size_t ended = 0;
  run_pool({helped.empty() ? jobs : failures.size() + helped.size(),
            failures.size() + helped.size(), work,
            [&](std::uint64_t unit, std::string_view message) {
              ended += message.empty() ? 1 : 0;
              if (!message.empty()) receive(unit, unpack<ShrinkUpdate>(message));
            },
            [&] {
              return now() > time.cut || ended == failures.size() ? PoolWork::Next::Abandon
                                                                  : PoolWork::Next::Continue;
            }});
}

}  // namespace crosscheck
