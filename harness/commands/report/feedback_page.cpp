// The page for a student. Only what is named here reaches it, so it can tell of nobody else.
#include <fmt/format.h>

#include "harness/commands/report/exhibits.hpp"

namespace crosscheck {
namespace {

struct Advice {
  const char* happened;
  const char* look_at;
};

Advice advice_for(Verdict verdict) {
  switch (verdict) {
    case Verdict::Crash:
      return {"Your program stops with an error",
              "Start from the line that the error names, and see what its variables hold on this "
              "input."};
    case Verdict::Timeout:
      return {"Your program does not finish in time",
              "Look for a loop that never ends, or for work that grows too fast with the size of "
              "the input."};
    case Verdict::Memory:
      return {"Your program uses too much memory",
              "Look for a table that is larger than it needs to be, or for a recursion that never "
              "ends."};
    case Verdict::OutputLimit:
      return {"Your program prints far too much", "Look for a loop that prints and never ends."};
    case Verdict::Flaky:
      return {"Your program is sometimes right on this input, and sometimes not",
              "Look for a variable that is read before it is set, or for an order that is left to "
              "chance."};
    case Verdict::Disagreement:
      return {"Your answer differs from that of another program",
              "Nothing says which is right. Work out this input by hand."};
    default:
      return {"Your program gives a wrong answer",
              "Work out this input by hand, and find the first step at which your program does "
              "something else."};
  }
}

void add_task(Element parent, const Task& task, const SolverResult& result) {
  Element card = add(parent, "section", "", {{"class", "card task"}});
  add(card, "h3", "What was asked");
  Element columns = add(card, "div", "", {{"class", "columns"}});
  if (!task.input.empty()) add_block(columns, "the form of an input", task.input, false);
  if (!task.constraints.empty())
    add_block(columns, "its limits", join(task.constraints, "\n"), false);
  add(card, "p", fmt::format("The time limit is {:g} s for each input.", task.time_limit));
  if (result.limits.seconds > task.time_limit)
    add(card, "p",
        fmt::format("Your language runs more slowly than C++, so your program was given {:g} s.",
                    result.limits.seconds));
  std::vector<std::string> groups;
  groups.reserve(result.groups.size());
  for (const GroupResult& group : result.groups)
    groups.push_back(fmt::format("{}: {}{}", group.name, in_words(group.verdict),
                                 group.points ? fmt::format(", {:g} points", *group.points) : ""));
  add_list(card, groups, "groups");
}

void add_own_failure(Element parent, const Failure& failure, const std::string& file) {
  const Observation& seen = failure.seen;
  const Advice advice = advice_for(seen.verdict);
  Element card = add(parent, "section", "", {{"class", "card failure"}});
  add(card, "h3", advice.happened);
  Element columns = add(card, "div", "", {{"class", "columns"}});
  add_block(columns, "input", failure.text, file.empty());
  if (seen.expected) add_block(columns, "the right answer", *seen.expected, false);
  if (seen.dialogue.empty()) add_block(columns, "your answer", seen.answer, false);
  if (!file.empty())
    add(add(card, "p", "The whole input is in "), "a", file, {{"href", "./" + file}});
  if (!failure.pasted.empty() && file.empty()) add_block(card, "as a call", failure.pasted, true);
  // The cause of a lost vote names the voters.
  const bool was_voted_on =
      !failure.rerun.voters.empty() || !seen.dissenters.empty() || is_disagreement(failure);
  if (was_voted_on && seen.expected)
    add(card, "p", "The right answer here is the one that most of the other programs give.");
  if (!was_voted_on && !seen.detail.empty()) add_block(card, "because", seen.detail, false);
  if (failure.clues.slowness)
    add_block(card, "why it is slow", slowness_text(*failure.clues.slowness), false);
  add_clues(card, failure);
  add(card, "h4", "What to look at", {{"class", "advice"}});
  add(card, "p", advice.look_at);
  if (!failure.clues.explained) return;
  ExplainedCase explained = *failure.clues.explained;
  if (explained.ends_with_verdict && !seen.detail.empty()) explained.explanation.summary.pop_back();
  if (file.empty() || !explained.explanation.steps.empty()) add_explained(card, explained, false);
}

}  // namespace

std::string as_feedback(const std::string& problem, const Task& task, const SolverResult& result,
                        const std::vector<std::string>& inputs) {
  Markup document{"main"};
  Element main = &document;
  add(main, "h1", problem + ": " + result.solver);
  if (result.failures.empty()) {
    const bool is_syntax = result.does_not_compile;
    Element card = add(main, "section", "", {{"class", "card failure"}});
    add(card, "h3", is_syntax ? "Your program does not compile" : "Your program could not be run");
    add_block(card, "the message", result.whole_error, false);
    if (is_syntax)
      add(card, "p", "Mend the first error first, as later ones often follow from it.");
  }
  for (std::size_t i = 0; i < inputs.size(); ++i)
    add_own_failure(main, result.failures[i], inputs[i]);
  add_task(main, task, result);
  return page_of("feedback", document);
}

}  // namespace crosscheck
