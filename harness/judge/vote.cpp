#include "harness/judge/vote.hpp"

#include <fmt/format.h>

#include "harness/support/error.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

// Solvers whose answers are as good as each other's.
struct AnswerGroup {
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

void Voters::set(std::vector<Solver> solvers) {
  voters_ = std::move(solvers);
  too_slow_.emplace(voters_.size());
}

bool Voters::has(const Solver& solver) const {
  return std::ranges::count(voters_, solver.runnable, &Solver::runnable) > 0;
}

const Observation& Voters::vote_of(std::size_t index, Trial& trial, const Attempt& attempt) {
  const Solver& voter = voters_[index];
  const auto [entry, is_new] =
      trial.votes.try_emplace(voter.runnable.get(), Observation{Verdict::NotRun});
  Observation& vote = entry->second;
  if ((is_new || (vote.warm && attempt.start == Start::Fresh)) && !(*too_slow_)[index] &&
      voter.takes(trial.input))
    vote = voter.runnable->run(trial.input, voter.limits, attempt.start);
  if (vote.verdict == Verdict::Timeout) (*too_slow_)[index] = true;
  return vote;
}

Observation Voters::decide(Oracle& rules, Trial& trial, const Solver& solver,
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

  std::vector<AnswerGroup> groups{{&seen, {solver.name}}};
  // An answer that a checker refuses by itself has no vote.
  const bool legal = accepts(rules, trial.input, seen, seen);
  if (!legal) groups[0].names.clear();
  std::size_t votes = groups[0].names.size();
  for (std::size_t index = 0; index < voters_.size(); ++index) {
    if (voters_[index].runnable == solver.runnable) continue;
    const Observation& vote = vote_of(index, trial, attempt);
    if (vote.verdict != Verdict::Passed || !accepts(rules, trial.input, vote, vote)) continue;
    seen.warm |= vote.warm;
    ++votes;
    const auto group = std::ranges::find_if(groups, [&](const AnswerGroup& one) {
      return accepts(rules, trial.input, *one.answer, vote) &&
             accepts(rules, trial.input, vote, *one.answer);
    });
    (group == groups.end() ? groups.emplace_back(AnswerGroup{&vote, {}}) : *group)
        .names.push_back(voters_[index].name);
  }
  const auto largest = std::ranges::max_element(
      groups, {}, [](const AnswerGroup& group) { return group.names.size(); });
  const bool majority = 2 * largest->names.size() > votes;
  if (votes == 0 || (majority && largest == groups.begin())) {
    seen.verdict = votes > 1 ? Verdict::Agreed : Verdict::Unchecked;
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
  for (const AnswerGroup& group : std::span(groups).subspan(1))
    seen.detail +=
        fmt::format("\n{}: {}", join(group.names, ", "), quote(trim(group.answer->answer)));
  return seen;
}

Judge vote_judge(Oracle& oracle, Voters& voters) {
  return {[&](const Trial&) { return voters.size() > 1; },
          [&](Trial& trial, const Solver& solver, const Attempt& attempt) {
            return voters.decide(oracle, trial, solver, attempt);
          }};
}

}  // namespace crosscheck
