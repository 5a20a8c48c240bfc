// check, for a problem whose profiles have points: each is searched, and the results are merged.
#include "harness/check/stages/plans.hpp"

namespace crosscheck {
namespace {

GroupResult group_of(const Profile& subtask, const SolverResult& own) {
  const Verdict verdict = own.passed()           ? Verdict::Passed
                          : own.failures.empty() ? Verdict::NotRun
                                                 : own.failures[0].seen.verdict;
  return {subtask.name, verdict, own.evidence.slowest_seconds, own.passed() ? subtask.points : 0};
}

// Whether all that the oracle can answer in a subtask lies in a smaller one too.
bool is_checked_only_in_part(const Setup& setup, const std::vector<const Profile*>& subtasks) {
  if (!setup.has_unchecked_part()) return false;
  return std::ranges::any_of(subtasks, [&](const Profile* other) {
    return is_narrower(*setup.oracle_scope, other->spec) &&
           !is_narrower(setup.scope, other->spec) &&
           std::ranges::count(other->spec.rules(), false, &Rule::is_limit) <=
               std::ranges::count(setup.scope.rules(), false, &Rule::is_limit);
  });
}

// A counterexample counts against every subtask that it lies in, and whose limits it would break.
void spread_failures(const LoadedProblem& problem, const std::vector<const Profile*>& subtasks,
                     SolverResult& result) {
  for (const Failure& failure : result.failures) {
    for (GroupResult& group : result.groups) {
      const Profile& subtask = problem.manifest.profile(group.name);
      const auto is_laxer = [&](const Profile* other) {
        return subtask.time_limit > other->time_limit || subtask.memory_limit > other->memory_limit;
      };
      if (!is_in(group.verdict, kFailures) && subtask.spec.admits(failure.input) &&
          (is_in(failure.seen.verdict, kQuickFailures) || std::ranges::none_of(subtasks, is_laxer)))
        group = {group.name, failure.seen.verdict, group.seconds, 0};
    }
  }
}

}  // namespace

std::vector<const Profile*> subtasks_of(const LoadedProblem& problem) {
  std::vector<const Profile*> subtasks;
  for (const Profile& profile : problem.manifest.profiles) {
    if (profile.points) subtasks.push_back(&profile);
  }
  return subtasks;
}

ProblemReport check_subtasks(const LoadedProblem& problem, Settings settings,
                             const Events& events) {
  const std::vector<const Profile*> subtasks = subtasks_of(problem);
  settings.seconds /= static_cast<double>(subtasks.size());
  ProblemReport all{problem.name(), "default", settings.where};
  for (const Profile* subtask : subtasks) {
    settings.profile = subtask->name;
    Setup setup(problem, settings, events);
    ProblemReport own = check_problem(setup);
    for (SolverResult& result : own.results) {
      GroupResult& group = result.groups.emplace_back(group_of(*subtask, result));
      if (!result.passed() || result.agreed > 0 || !is_checked_only_in_part(setup, subtasks))
        continue;
      group = {group.name, Verdict::Unchecked, group.seconds};
      result.warnings.push_back(
          "the subtask " + group.name +
          " gives no points, as the oracle reaches no input that sets it apart; a reference would");
    }
    all.task = own.task;
    all.merge(std::move(own));
    if (all.error_status > kBadCall) break;
  }
  for (SolverResult& result : all.results) spread_failures(problem, subtasks, result);
  all.tested = {all.tested.cases, 0, all.tested.distinct, false};
  all.tabled = true;
  return all;
}

}  // namespace crosscheck
