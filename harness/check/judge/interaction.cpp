// The judge of an interactive problem. The case is the interactor's secret.
#include <fmt/format.h>

#include "harness/check/judge/judge.hpp"
#include "harness/core/os/dialogue.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

std::string cause_of_deadlock(const Dialogue& dialogue) {
  if (dialogue.end == Dialogue::End::Unflushed)
    return fmt::format(
        "it does not flush its output: it waited for a reply, and {} came out only once its input "
        "was closed",
        quote(split_lines(dialogue.held_back)[0]));
  if (dialogue.is_solvers_turn)
    return "a deadlock: it waits to read more, while the interactor waits for it to write";
  return dialogue.is_mid_line
             ? "a deadlock: it did not end its line, and the interactor waits for the rest"
             : "a deadlock: it waits for a reply, and the interactor waits for more or has not "
               "flushed its own";
}

std::optional<std::string> objection_to(const Dialogue& dialogue, Helper& interactor,
                                        const fs::path& folder, const std::string& input,
                                        std::optional<double>* marks) {
  const bool solver_left = dialogue.end == Dialogue::End::SolverFirst;
  std::string early = "it ended before the interactor was done";
  const Diagnostics errors = interactor.diagnostics(dialogue.interactor);
  if (solver_left &&
      (errors.shows(Sign::EndOfInput) || (dialogue.is_solvers_turn && errors.is_mistake() &&
                                          !errors.lacks_a_name() && !dialogue.lines.empty())))
    return early;
  if (dialogue.interactor.status == 1 && errors.is_mistake())
    interactor.fail(dialogue.interactor, input);
  std::optional<std::string> objection =
      check_dialogue(interactor, dialogue.interactor, folder, input, marks);
  return objection && solver_left && dialogue.is_solvers_turn ? early + "\n" + *objection
                                                              : objection;
}

class Interaction {
 public:
  Interaction(Oracle& oracle, Helper& interactor) : oracle_(oracle), interactor_(interactor) {}

  Observation operator()(Trial& trial, const Solver& solver, const Attempt& attempt) const {
    if (!trial.oracle && oracle_.covers(trial.input))
      trial.oracle = oracle_.ask(trial.input, Start::Quick);
    const std::string* answer = trial.oracle ? &trial.oracle->answer : trial.stored;
    const std::string& input = trial.input.text();
    const fs::path folder = interactor_.empty_folder();
    Dialogue dialogue;
    Observation seen = solver.runnable->run_with(
        [&](const Command& own) {
          dialogue = converse(own, attempt.limits, command(folder, input, answer), kHelperLimits,
                              [&](const Exit& exit) { return may_accept(interactor_, exit); });
          return dialogue.solver;
        },
        attempt.limits);
    seen.about_answer = false;
    seen.dialogue = dialogue.lines.empty() ? "(nothing was said)" : dialogue.lines;
    if (dialogue.end == Dialogue::End::Deadlock || dialogue.end == Dialogue::End::Unflushed)
      seen.detail = cause_of_deadlock(dialogue);
    if (seen.verdict != Verdict::Passed && dialogue.end != Dialogue::End::InteractorFirst)
      return seen;
    std::optional<std::string> objection =
        objection_to(dialogue, interactor_, folder, input, &seen.marks);
    if (Helper* checker = oracle_.checker();
        !objection && checker != nullptr && is_file(folder / "output")) {
      const std::string& output = seen.answer = read_file(folder / "output");
      objection = answer != nullptr ? check_answer(*checker, input, *answer, output, &seen.marks)
                                    : check_alone(*checker, input, output);
    }
    if (objection) {
      seen.verdict = Verdict::WrongAnswer;
      seen.detail = std::move(*objection);
    } else if (seen.verdict != Verdict::Passed) {
      seen.detail = "the interactor was content and had ended, but it went on: " + seen.detail;
    }
    return seen;
  }

 private:
  Command command(const fs::path& folder, const std::string& input,
                  const std::string* answer) const {
    write_file(folder / "input", input);
    write_file(folder / "answer", answer != nullptr ? *answer : "");
    const bool is_kattis = interactor_.convention == Convention::Kattis;
    if (is_kattis) fs::create_directory(folder / "feedback");
    return interactor_.command(
        is_kattis ? Words{folder / "input", folder / "answer", folder / "feedback/"}
                  : Words{folder / "input", folder / "output", folder / "answer"},
        folder);
  }

  Oracle& oracle_;
  Helper& interactor_;
};

}  // namespace

Judge interactive_judge(Oracle& oracle, Helper& interactor, bool has_many_solvers) {
  const auto observe = [=, talk = Interaction(oracle, interactor)](
                           Trial& trial, const Solver& solver, const Attempt& attempt) {
    try {
      return talk(trial, solver, attempt);
    } catch (const HelperError& error) {
      if (!has_many_solvers || trial.input.is_doubted()) throw;
      return Observation{Verdict::CannotRun, "",
                         fmt::format("with {}, {}", solver.name, error.what())};
    }
  };
  return {[](const Trial&) { return true; }, observe};
}

}  // namespace crosscheck
