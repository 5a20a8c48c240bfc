#include <fmt/format.h>

#include "harness/check/findings/failure_log.hpp"
#include "harness/description/input/print.hpp"

namespace crosscheck {

ExplainedCase explain_case(Setup& setup, const Case& input, const std::string& id,
                           const Solver* solver, const Observation& seen) {
  constexpr Verdicts kAnswered =
      bit(Verdict::Passed) | bit(Verdict::Unchecked) | bit(Verdict::WrongAnswer);
  const LoadedProblem& problem = setup.problem;
  ExplainedCase explained{fmt::format("{}, case {}{}", problem.name(), id,
                                      solver == nullptr ? "" : ", " + solver->name),
                          print_labelled(problem.format(), input.input()), seen.expected};
  const bool answered = solver != nullptr && seen.about_answer && is_in(seen.verdict, kAnswered);
  if (answered) explained.actual = seen.answer;
  explained.errors = seen.errors;
  explained.dialogue = seen.dialogue;

  const auto ask = [&](const void* typed) -> std::optional<std::string> {
    const Case other(problem, problem.from_typed(typed));
    if (!answered || !setup.profile.spec.admits(other.input()) || !solver->takes(other))
      return std::nullopt;
    const Observation result = other.input() == input.input()
                                   ? seen
                                   : solver->runnable->run(other, solver->limits, Start::Fresh);
    return is_in(result.verdict, kAnswered) ? std::optional(result.answer) : std::nullopt;
  };
  if (problem.code.explain)
    explained.explanation = problem.code.explain(input.typed(), answered ? solver->name : "", ask);

  std::vector<std::string>& summary = explained.explanation.summary;
  if (solver == nullptr) return explained;
  if (seen.verdict == Verdict::Discarded) {
    summary.emplace_back("The property's precondition discards this case.");
  } else if (!is_in(seen.verdict, kFailures)) {
    summary.push_back(solver->name + (seen.verdict == Verdict::Passed
                                          ? " is right on this case."
                                          : " ran, but this case is beyond oracle_where."));
  } else if (!seen.detail.empty() || !answered) {
    explained.ends_with_verdict = true;
    summary.push_back(fmt::format("{}: {}", in_words(seen.verdict),
                                  seen.detail.empty() ? seen.answer : seen.detail));
  } else if (summary.empty()) {
    explained.ends_with_verdict = true;
    summary.push_back(setup.judges.oracle().answer_rules().difference(*seen.expected, seen.answer));
  }
  return explained;
}

}  // namespace crosscheck
