#include "harness/library/search/counterexample.hpp"

#include <fmt/format.h>

#include "harness/core/support/error.hpp"
#include "harness/core/support/layout.hpp"
#include "harness/core/support/text.hpp"
#include "harness/library/frameworks/reproduce.hpp"
#include "harness/library/saved/given_case.hpp"
#include "harness/library/saved/ledger.hpp"
#include "harness/library/saved/replay.hpp"
#include "harness/library/search/relevance.hpp"

namespace crosscheck::library {
namespace {

void write_case(Counterexample& found, const PropertyFolder& folder, const DrawnCase& drawn) {
  Origin origin = folder.origin;
  origin.variant = found.variant;
  origin.kind = name_of(found.failure.outcome.verdict);
  CaseFile file = case_file_for(folder.path, drawn, origin);
  if (found.file && found.is_saved && file.path == found.file->path) return;
  const std::optional<CaseFile> before = std::exchange(found.file, std::move(file));
  account_of(found.file->path).is_claimed = true;
  found.is_saved = false;
  const bool is_new = create_file(found.file->path, found.file->text());
  found.is_saved = true;
  if (std::exchange(found.has_created_file, is_new) && before) remove_tree(before->path);
}

std::string backtrace_text(const std::vector<Frame>& frames) {
  std::string text;
  for (const Frame& frame : frames) text += abridge(frame_text(frame), 1, 300) + "\n";
  return text;
}

std::string values_text(const Outcome& outcome, std::size_t arguments) {
  std::string values;
  for (std::size_t i = 0; i < outcome.draws.size(); ++i) {
    const Draw& draw = outcome.draws[i];
    const std::string name = !draw.name.empty() ? draw.name
                             : i < arguments    ? fmt::format("argument {}", i + 1)
                                                : fmt::format("draw {}", i + 1 - arguments);
    if (draw.is_irrelevant && draw.is_placement()) continue;
    const std::string_view text = trim(draw.text);
    values += fmt::format("{} ={}{}{}\n", name, !text.contains('\n') ? " " : "\n", text,
                          draw.is_irrelevant ? "  (or any other value tried)" : "");
  }
  return values;
}

// An example has no say in where a view lies.
std::string example_text(const std::vector<Draw>& draws) {
  constexpr std::size_t kLongest = 2000;
  std::vector<std::string> values;
  for (const Draw& draw : draws) {
    if (draw.is_placement() && draw.is_irrelevant) continue;
    if (draw.code.empty()) return "";
    values.push_back(draw.code);
  }
  const std::string text = "crosscheck::example(" + join(values, ", ") + ")";
  return values.empty() || text.size() > kLongest ? "" : text;
}

}  // namespace

void save(Counterexample& found, const PropertyFolder& folder, const Subject* subject) {
  DrawnCase drawn = found.failure.drawn;
  const auto fails_again = [&] {
    return subject == nullptr ||
           replay_saved(*subject, read_case(found.file->path).drawn(), folder.origin.compiler)
               .outcome.failed();
  };
  found.notes.clear();
  try {
    write_case(found, folder, drawn);
    if (!fails_again()) {
      const bool had_values = drawn.has_values();
      for (Draw& draw : drawn.draws) draw.json.clear();
      write_case(found, folder, drawn);
      found.notes =
          had_values && fails_again()
              ? "read back from JSON, the case did not fail, so it is saved as it was drawn; "
                "to_json or from_json may lose something\n"
              : "read back, the saved case did not fail, so it may not catch this fault again\n";
    }
  } catch (const UserError& error) {
    found.notes = fmt::format("not saved: {}\n", error.what());
  }
  if (std::ranges::any_of(drawn.draws, [](const Draw& draw) {
        return draw.json.empty() && !is_readable(draw.shown);
      }))
    found.notes +=
        "RapidCheck cannot print a value that is saved as its choices, so a change to its "
        "generator cannot be seen; give its type an operator<<\n";
}

void shrink_and_save(Counterexample& found, const PropertyFolder& folder, const Subject& subject) {
  DrawnFailure& failure = found.failure;
  // To see a hang again takes a whole time limit, so that is done only once.
  const bool shrinks = !subject.params.disableShrinking;
  if (shrinks) {
    save(found, folder, failure.outcome.verdict == Verdict::Timeout ? nullptr : &subject);
    shrink_draws(subject, subject.shrink_seconds, failure);
  }
  save(found, folder, &subject);
  if (shrinks) mark_irrelevant_draws(subject, failure);
  if (!failure.drawn.choices.empty() && failure.drawn.size > subject.params.maxSize &&
      !subject.has_max_size)
    found.notes += fmt::format(
        "it has size {}, which stock RapidCheck does not reach; if the generators are not meant "
        "for that, put max_size=100 in RC_PARAMS, or pass max_size(100)\n",
        failure.drawn.size);
  if (failure.shrink_runs > 0) found.when += ", shrunk in " + counted(failure.shrink_runs, "run");
  if (failure.out_of_time)
    found.notes += fmt::format(
        "shrinking stopped after {:g} s; to go further, delete the saved case, and search again "
        "with a longer CROSSCHECK_SHRINK_TIME\n",
        subject.shrink_seconds);
}

std::string verdict_text(const Outcome& outcome) {
  return outcome.verdict == Verdict::WrongAnswer && outcome.running.empty()
             ? "the property fails"
             : in_words(outcome.verdict);
}

std::string values_line(const std::vector<Draw>& draws) {
  std::vector<std::string> texts;
  for (const Draw& draw : draws) {
    if (!draw.is_placement()) texts.push_back(replace_all(draw.text, "\n", " "));
  }
  return join(texts, ", ");
}

Complaint complaint_of(const Counterexample& found, const Subject& subject) {
  const Outcome& outcome = found.failure.outcome;
  const std::vector<Frame> frames = outcome.verdict == Verdict::Timeout && outcome.frames.empty()
                                        ? frames_of_hang(subject, found.failure.drawn)
                                        : outcome.frames;
  std::string notes = found.notes;
  std::optional<std::string> given = found.file ? text_to_give(*found.file) : "";
  if (!given) {
    given = found.file->path.stem().string();
    notes += fmt::format("\nthe case is too large for a command; in another clone, first copy {}\n",
                         path_text(found.file->path));
  }
  Complaint complaint{
      .title =
          fmt::format("{}{} {}", outcome.running.empty() ? "" : printable(outcome.running) + ": ",
                      verdict_text(outcome), found.when),
      .command = command_for_test(subject.seed, *given),
      .example = found.file ? example_text(outcome.draws) : "",
      .place = outcome.known_cause ? outcome.known_cause->place : CodePlace()};
  complaint.text =
      complaint.title + "\n\n" +
      field("with", abridge(values_text(outcome, subject.arguments.size()), 200, 2000)) +
      field("because", abridge(replace_all(outcome.message, "\n\n", "\n"), 60, 2000)) +
      field("backtrace", backtrace_text(frames)) + field("it printed", outcome.printed) + "\n" +
      field("saved", found.file && found.is_saved ? path_text(found.file->path) : "") +
      field("in code", complaint.example) + field("reproduce", complaint.command) +
      field("note", printable(trim(replace_all(notes, "\n\n", "\n"))));
  return complaint;
}

}  // namespace crosscheck::library
