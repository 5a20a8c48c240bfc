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
    for (SolverResult& result : own.results) result.groups.push_back(group_of(*subtask, result));
    all.task = own.task;
    all.merge(std::move(own));
    if (all.error_status > kBadCall) break;
  }
  all.tested = {all.tested.cases, 0, all.tested.distinct, false};
  all.tabled = true;
  return all;
}

}  // namespace crosscheck
