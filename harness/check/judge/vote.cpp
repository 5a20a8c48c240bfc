#include "harness/check/judge/vote.hpp"

#include <fmt/format.h>

#include "harness/core/support/error.hpp"
#include "harness/core/support/text.hpp"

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

bool are_alike(Oracle& rules, const Case& input, const Observation& a, const Observation& b) {
  return accepts(rules, input, a, b) && accepts(rules, input, b, a);
}

}  // namespace

void Voters::set(std::vector<Solver> peers, const std::optional<Solver>& second_opinion) {
  voters_ = std::move(peers);
  peers_ = voters_.size();
  if (second_opinion) voters_.push_back(*second_opinion);
  too_large_.emplace(voters_.size());
  for (std::size_t i = 0; i < voters_.size(); ++i) (*too_large_)[i] = UINT64_MAX;
}

bool Voters::has(const std::string& name) const {
  return std::ranges::contains(voters_, name, &Solver::name);
}

const Observation* Voters::vote_of(std::size_t index, Oracle& rules, Trial& trial,
                                   const Attempt& attempt) {
  const Solver& voter = voters_[index];
  const auto [entry, is_new] =
      trial.votes.try_emplace(voter.runnable.get(), Observation{Verdict::NotRun});
  Observation& vote = entry->second;
  const std::size_t values = volume(trial.input.input());
  if ((is_new || (vote.warm && attempt.start == Start::Fresh)) && values < (*too_large_)[index] &&
      voter.takes(trial.input))
    vote = voter.runnable->run(trial.input, voter.limits, attempt.start);
  if (vote.verdict == Verdict::Timeout) lower((*too_large_)[index], values / 2);
  return vote.verdict == Verdict::Passed && accepts(rules, trial.input, vote, vote) ? &vote
                                                                                    : nullptr;
}

void Voters::count_peers(Oracle& rules, Trial& trial, const Solver& solver, const Attempt& attempt,
                         Observation& seen) {
  std::vector<AnswerGroup> groups{{&seen, {solver.name}}};
  if (!accepts(rules, trial.input, seen, seen)) groups[0].names.clear();
  std::size_t votes = groups[0].names.size();
  for (std::size_t index = 0; index < peers_; ++index) {
    const Observation* vote = voters_[index].runnable == solver.runnable
                                  ? nullptr
                                  : vote_of(index, rules, trial, attempt);
    if (vote == nullptr) continue;
    ++votes;
    const auto group = std::ranges::find_if(groups, [&](const AnswerGroup& one) {
      return are_alike(rules, trial.input, *one.answer, *vote);
    });
    if (group != groups.begin()) seen.dissenters.push_back(voters_[index].name);
    (group == groups.end() ? groups.emplace_back(AnswerGroup{vote, {}}) : *group)
        .names.push_back(voters_[index].name);
  }
  const auto largest = std::ranges::max_element(
      groups, {}, [](const AnswerGroup& group) { return group.names.size(); });
  const bool majority = 2 * largest->names.size() > votes;
  if (votes == 0 || (majority && largest == groups.begin())) {
    seen.verdict = votes > 1 ? Verdict::Agreed : Verdict::Unchecked;
    return;
  }
  seen.verdict = Verdict::Disagreement;
  if (majority) {
    seen.expected = largest->answer->answer;
    seen.detail = fmt::format("no oracle judges this input; the expected answer is that of {}",
                              join(largest->names, ", "));
    return;
  }
  seen.detail = "no oracle judges this input, and no answer has a majority";
  for (const AnswerGroup& group : std::span(groups).subspan(1))
    seen.detail +=
        fmt::format("\n{}: {}", join(group.names, ", "), quote(trim(group.answer->answer)));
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
  const bool is_judged =
      attempt.check_answer && std::ranges::contains(voters_, solver.runnable, &Solver::runnable);
  const Observation* own =
      is_judged && peers_ < voters_.size() ? vote_of(peers_, rules, trial, attempt) : nullptr;
  if (own == nullptr && is_judged && !attempt.alone) {
    count_peers(rules, trial, solver, attempt, seen);
    return seen;
  }
  seen.verdict = own == nullptr                              ? Verdict::Unchecked
                 : are_alike(rules, trial.input, *own, seen) ? Verdict::Agreed
                                                             : Verdict::Disagreement;
  if (own != nullptr) has_answered_[0] = true;
  if (seen.verdict != Verdict::Disagreement) return seen;
  seen.dissenters = {voters_[peers_].name};
  seen.detail =
      fmt::format("no oracle judges this input, and the problem's own solver differs\n{}: {}",
                  voters_[peers_].name, quote(trim(own->answer)));
  return seen;
}

Judge vote_judge(Oracle& oracle, Voters& voters) {
  return {[&](const Trial&) { return voters.size() > 1; },
          [&](Trial& trial, const Solver& solver, const Attempt& attempt) {
            return voters.decide(oracle, trial, solver, attempt);
          },
          [](Trial&) {}, has_changed_its_answer};
}

}  // namespace crosscheck
