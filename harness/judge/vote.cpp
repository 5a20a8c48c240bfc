#include "harness/judge/vote.hpp"

#include <fmt/format.h>

#include "harness/support/error.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

// Solvers whose answers are as good as each other's.
struct Camp {
  const Observation* answer;
  std::vector<std::string> names;
};

// A checker stops with an error when it finds the expected answer to be the worse one.
bool accepts(Oracle& rules, const Case& input, const Observation& expected, Observation actual) {
  try {
    // Two right answers may lie on opposite sides of the true one.
    rules.grade(input, expected, actual, 2);
  } catch (const HarnessError&) {
    return false;
  }
  return actual.verdict == Verdict::Passed;
}

}  // namespace

void Panel::seat(std::vector<Solver> solvers) {
  seats_ = std::move(solvers);
  too_slow_.emplace(seats_.size());
}

bool Panel::has(const Solver& solver) const {
  return std::ranges::count(seats_, solver.runnable, &Solver::runnable) > 0;
}

const Observation& Panel::vote_of(std::size_t seat, Trial& trial, const Attempt& attempt) {
  const Solver& voter = seats_[seat];
  const auto [entry, is_new] =
      trial.votes.try_emplace(voter.runnable.get(), Observation{Verdict::NotRun});
  Observation& vote = entry->second;
  if ((is_new || (vote.warm && attempt.start == Start::Fresh)) && !(*too_slow_)[seat] &&
      voter.takes(trial.input))
    vote = voter.runnable->run(trial.input, voter.limits, attempt.start);
  if (vote.verdict == Verdict::Timeout) (*too_slow_)[seat] = true;
  return vote;
}

Observation Panel::decide(Oracle& rules, Trial& trial, const Solver& solver,
                          const Attempt& attempt) {
  const auto cast = trial.votes.find(solver.runnable.get());
  Observation seen = cast != trial.votes.end() && cast->second.verdict != Verdict::NotRun &&
                             attempt.start == Start::Quick
                         ? cast->second
                         : solver.runnable->run(trial.input, attempt.limits, attempt.start);
  trial.votes.insert_or_assign(solver.runnable.get(), seen);
  if (seen.verdict != Verdict::Passed) return seen;
  if (!attempt.check_answer || !has(solver)) {
    seen.verdict = Verdict::Unchecked;
    return seen;
  }

  std::vector<Camp> camps{{&seen, {solver.name}}};
  // An answer that a checker refuses by itself has no vote.
  const bool legal = accepts(rules, trial.input, seen, seen);
  if (!legal) camps[0].names.clear();
  std::size_t voters = camps[0].names.size();
  for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
    if (seats_[seat].runnable == solver.runnable) continue;
    const Observation& vote = vote_of(seat, trial, attempt);
    if (vote.verdict != Verdict::Passed || !accepts(rules, trial.input, vote, vote)) continue;
    seen.warm |= vote.warm;
    ++voters;
    const auto camp = std::ranges::find_if(camps, [&](const Camp& one) {
      return accepts(rules, trial.input, *one.answer, vote) &&
             accepts(rules, trial.input, vote, *one.answer);
    });
    (camp == camps.end() ? camps.emplace_back(Camp{&vote, {}}) : *camp)
        .names.push_back(seats_[seat].name);
  }
  const auto largest =
      std::ranges::max_element(camps, {}, [](const Camp& camp) { return camp.names.size(); });
  const bool majority = 2 * largest->names.size() > voters;
  if (voters == 0 || (majority && largest == camps.begin())) {
    seen.verdict = voters > 1 ? Verdict::Agreed : Verdict::Unchecked;
    return seen;
  }
  seen.verdict = Verdict::Disagreement;
  if (majority) {
    seen.expected = largest->answer->answer;
    seen.detail = fmt::format("no oracle judges this input; the expected answer is that of {}",
                              join(largest->names, ", "));
    return seen;
  }
  seen.detail = "no oracle judges this input, and no answer has a majority";
  for (const Camp& camp : std::span(camps).subspan(1))
    seen.detail +=
        fmt::format("\n{}: {}", join(camp.names, ", "), quote(trim(camp.answer->answer)));
  return seen;
}

Judge vote_judge(Oracle& oracle, Panel& panel) {
  return {[&](const Trial&) { return panel.size() > 1; },
          [&](Trial& trial, const Solver& solver, const Attempt& attempt) {
            return panel.decide(oracle, trial, solver, attempt);
          }};
}

}  // namespace crosscheck
