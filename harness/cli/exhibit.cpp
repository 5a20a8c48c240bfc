#include "harness/cli/exhibit.hpp"

#include <fmt/format.h>

#include "harness/format/print.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {

Exhibit make_exhibit(Session& session, const Case& input, const std::string& id,
                     const Subject* subject, const Outcome& outcome,
                     const std::optional<std::string>& expected) {
  const Task& task = session.task;
  Exhibit exhibit{
      fmt::format("{}, case {}{}", task.name(), id, subject == nullptr ? "" : ", " + subject->name),
      print_labelled(task.format(), input.input()), expected};
  const bool answered = subject != nullptr && subject->property.empty() &&
                        (outcome.kind == Kind::Passed || outcome.kind == Kind::WrongAnswer);
  if (answered) exhibit.actual = outcome.output;

  const auto ask = [&](const void* typed) -> std::optional<std::string> {
    const Case other(task, task.from_typed(typed));
    if (!answered || !session.profile.spec.admits(other.input()) ||
        !subject->takes(task.format(), other.input()))
      return std::nullopt;
    Outcome result = other.input() == input.input()
                         ? outcome
                         : subject->solver->run(other, subject->limits, Start::Fresh);
    return result.kind == Kind::Passed || result.kind == Kind::WrongAnswer
               ? std::optional(std::move(result.output))
               : std::nullopt;
  };
  if (task.code.explain)
    exhibit.explanation = task.code.explain(input.typed(), answered ? subject->name : "", ask);

  std::vector<std::string>& summary = exhibit.explanation.summary;
  if (subject == nullptr) return exhibit;
  if (outcome.kind == Kind::Passed) {
    summary.push_back(subject->name + (expected || !subject->property.empty()
                                           ? " is right on this case."
                                           : " ran, but this case is beyond oracle_where."));
  } else if (!outcome.detail.empty() || !answered) {
    summary.push_back(fmt::format("{}: {}", replace_all(name_of(outcome.kind), "-", " "),
                                  outcome.detail.empty() ? outcome.output : outcome.detail));
  } else if (summary.empty()) {
    summary.push_back(session.judge().comparison().difference(*expected, outcome.output));
  }
  return exhibit;
}

}  // namespace crosscheck
