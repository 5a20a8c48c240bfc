// check, for a problem whose profiles have points: each is searched, and the results are merged.
#include "harness/check/stages/plans.hpp"
#include "harness/core/support/sequences.hpp"

namespace crosscheck {
namespace {

void add_subtask(const Profile& subtask, const SolverResult& own, SolverResult& all) {
  all.groups.push_back({subtask.name,
                        own.passed()           ? Verdict::Passed
                        : own.failures.empty() ? Verdict::NotRun
                                               : own.failures[0].seen.verdict,
                        own.evidence.slowest_seconds, own.passed() ? subtask.points : 0});
}

void add_new(std::vector<std::string>& all, const std::vector<std::string>& more) {
  for (const std::string& text : more) add_once(all, text);
}

void merge_result(const SolverResult& own, SolverResult& all) {
  all.cases += own.cases;
  all.unchecked += own.unchecked;
  all.agreed += own.agreed;
  all.seconds += own.seconds;
  all.evidence.merge(own.evidence);
  if (all.error.empty()) all.error = own.error;
  add_new(all.warnings, own.warnings);
  // What one subtask leaves unrun, another may run.
  all.notes = own.notes;
  all.lines_not_run.reset();
  std::erase_if(all.notes,
                [](const std::string& note) { return note.starts_with("no traced case"); });
  for (const Failure& failure : own.failures) {
    if (std::ranges::none_of(all.failures, [&](const Failure& one) {
          return one.seen.verdict == failure.seen.verdict;
        }))
      all.failures.push_back(failure);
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
  ProblemReport all;
  for (const Profile* subtask : subtasks) {
    settings.profile = subtask->name;
    Setup setup(problem, settings, events);
    ProblemReport own = check_problem(setup);
    if (subtask == subtasks[0]) {
      all = own;
    } else {
      all.seconds += own.seconds;
      all.tested.cases += own.tested.cases;
      all.tested.distinct += own.tested.distinct;
      all.error_status = std::max(all.error_status, own.error_status);
      add_new(all.errors, own.errors);
      add_new(all.warnings, own.warnings);
      add_new(all.notes, own.notes);
    }
    for (const SolverResult& result : own.results) {
      auto merged = std::ranges::find(all.results, result.solver, &SolverResult::solver);
      if (merged == all.results.end())
        merged = all.results.insert(merged, result);
      else if (subtask != subtasks[0])
        merge_result(result, *merged);
      add_subtask(*subtask, result, *merged);
    }
    all.task = std::move(own.task);
    if (all.error_status > kBadCall) break;
  }
  all.profile = "default";
  all.tested = {all.tested.cases, 0, all.tested.distinct, false};
  all.tabled = true;
  return all;
}

}  // namespace crosscheck
