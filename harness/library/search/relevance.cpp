#include "harness/library/search/relevance.hpp"

#include <set>

#include "harness/core/os/pool.hpp"
#include "harness/core/support/clock.hpp"

namespace crosscheck::library {
namespace {

constexpr double kRelevanceSeconds = 2;
constexpr int kOtherValues = 40;
constexpr int kLeastJudged = 20;

bool is_irrelevant(const Subject& subject, const DrawnFailure& failure, std::size_t index,
                   double end) {
  const std::vector<Draw>& draws = failure.outcome.draws;
  // Simpler values than the choices can make have been tried, and may have passed.
  if (!draws[index].path.empty()) return false;
  Dice dice{rc::Random(failure.drawn.seed)};
  std::set<std::string> seen{draws[index].text};
  int judged = 0;
  for (int tries = 0; tries < kOtherValues; ++tries) {
    if (now() > end) return false;
    DrawnCase plan = failure.drawn;
    plan.number = dice.next();
    plan.size = std::max(plan.size, std::min(subject.params.maxSize, rc::kNominalSize));
    resize(plan.choices, plan.size);
    clear(plan.choices, children_of(plan.choices, 0)[index]);
    plan.style = tries == 0       ? Style()
                 : tries % 2 == 1 ? Style{Style::Kind::Uniform}
                                  : draw_style(dice);
    const Outcome outcome = attempt_fresh(subject, plan);
    if (outcome.verdict != Verdict::Passed && !outcome.failed()) continue;
    if (!outcome.fails_like(failure.outcome) || outcome.draws.size() != draws.size()) return false;
    for (std::size_t i = 0; i < draws.size(); ++i) {
      if (i != index && outcome.draws[i].text != draws[i].text) return false;
    }
    seen.insert(outcome.draws[index].text);
    ++judged;
  }
  return judged >= kLeastJudged && seen.size() > 1;
}

}  // namespace

void mark_irrelevant_draws(const Subject& subject, DrawnFailure& failure) {
  // Another value might crash or hang, which only a fork can afford.
  if (failure.drawn.choices.empty() || stays_in_process() ||
      !is_in(failure.outcome.verdict, kQuickFailures))
    return;
  Subject hasty = subject;
  hasty.limits.seconds = std::min(subject.limits.seconds, kRelevanceSeconds / 2);
  const double end = now() + kRelevanceSeconds;
  const std::size_t recorded = children_of(failure.drawn.choices, 0).size();
  for (std::size_t i = 0; i < std::min(recorded, failure.outcome.draws.size()); ++i)
    failure.outcome.draws[i].is_irrelevant = is_irrelevant(hasty, failure, i, end);
}

}  // namespace crosscheck::library
