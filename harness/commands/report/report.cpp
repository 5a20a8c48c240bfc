// The wording that every form of report shares.
#include "harness/commands/report/report.hpp"

#include <fmt/format.h>
#include <cmath>
#include <map>

#include "harness/core/support/layout.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kManyBytes = 4000;
constexpr std::size_t kErrorLines = 10;

std::string answer_or_none(const std::string& answer, std::size_t lines) {
  return trim(answer).empty() ? "(nothing)" : abridge(answer, lines);
}

std::string spelled(const Bulk& bulk) {
  return counted(bulk.tokens, "token") +
         (bulk.letters > bulk.tokens ? fmt::format(" ({})", counted(bulk.letters, "letter")) : "");
}

std::string original_text(const Original& original) {
  return fmt::format("{} fails too{}:\n{}", printable(original.name),
                     original.saved.empty() ? "" : ", and is kept as " + printable(original.saved),
                     abridge(original.text, 12));
}

std::string departures_text(const Failure& failure) {
  if (failure.standing.departures.empty()) return "";
  return printable(join(failure.standing.departures, ".\n")) + "." +
         (failure.standing.original ? "\nThe original needs no such guess." : "");
}

std::string question_of(const Failure& failure) {
  if (!failure.standing.is_undecided) return "";
  return fmt::format(
      "Does the statement allow this input?\n"
      "If so, the solver is wrong: {}.\n"
      "If not, state the rule with --where or --validator, or add --no-guess.",
      failure.saved.empty() ? "put the input in a file, and name that with --samples"
                            : "add --confirm " + shell_word(failure.id));
}

std::string share(std::uint64_t count, std::uint64_t total) {
  const double percent = 100.0 * static_cast<double>(count) / static_cast<double>(total);
  return count == 0                      ? "never"
         : percent < 1                   ? "<1%"
         : percent > 99 && count < total ? ">99%"
                                         : fmt::format("{:.0f}%", percent);
}

// "line 4", or "lines 4, 9-12".
std::string spelled_lines(const std::vector<std::uint32_t>& lines) {
  std::vector<std::string> runs;
  for (std::size_t first = 0, last = 0; first < lines.size(); first = ++last) {
    while (last + 1 < lines.size() && lines[last + 1] == lines[last] + 1) ++last;
    runs.push_back(first == last ? std::to_string(lines[first])
                                 : fmt::format("{}-{}", lines[first], lines[last]));
  }
  return (lines.size() == 1 ? "line " : "lines ") + join(runs, ", ");
}

}  // namespace

ExitStatus Report::status() const {
  ExitStatus worst = kAgreed;
  bool is_undecided = false;
  for (const ProblemReport& problem : problems) {
    worst = std::max(worst, problem.error_status);
    for (const SolverResult& result : problem.results) {
      if (result.status() == Status::Failed) worst = std::max(worst, kSolverFailed);
      is_undecided |= result.status() == Status::Undecided;
    }
  }
  return worst == kAgreed && is_undecided && !replays_corpus ? kUndecided : worst;
}

std::string headline(const Failure& failure) {
  std::string text =
      (failure.standing.is_undecided ? "undecided: " : "") + in_words(failure.seen.verdict);
  const bool is_guessed = failure.standing.legality == Legality::Guessed;
  if (is_guessed && !failure.standing.original)
    text += failure.discovery.source.empty() ? " on a guessed input," : " on a guessed input:";
  text += failure.discovery.source.empty()
              ? " after " + counted(failure.discovery.after_cases, "case")
              : (is_guessed && !failure.standing.original ? " " : " on ") +
                    printable(failure.discovery.source);
  if (failure.shrinkage.tokens < failure.shrinkage.first_tokens) {
    text += fmt::format(", shrunk from {} to {}", counted(failure.shrinkage.first_tokens, "token"),
                        with_commas(failure.shrinkage.tokens));
  } else if (failure.shrinkage.has_helped) {
    text += ", shrunk to smaller values";
  }
  return is_guessed && failure.standing.original ? text + " by a guess" : text;
}

bool is_unchecked(const SolverResult& result) {
  return result.cases == result.unchecked || (result.no_oracle && result.unchecked > 0);
}

std::vector<std::string> notes_of(const SolverResult& result) {
  std::vector<std::string> notes = result.notes;
  if (result.lines_not_run && !result.lines_not_run->empty())
    notes.push_back("no traced case ran " + spelled_lines(*result.lines_not_run));
  return notes;
}

std::string headline(const SolverResult& result) {
  if (!result.failures.empty()) return headline(result.failures[0]);
  if (!result.error.empty()) return "no verdict: " + printable(result.error);
  if (!result.caught_by.empty()) return "is caught by the tests: " + printable(result.caught_by);
  if (result.cases == 0 || !is_unchecked(result)) return "passed " + counted(result.cases, "case");
  return result.agreed > 0 ? "agreed with the others on " + counted(result.agreed, "case")
                           : "ran within its limits on " + counted(result.cases, "case");
}

std::string evidence_of(const SolverResult& result) {
  if (!result.failures.empty() || !result.error.empty() || result.cases == 0 ||
      !result.caught_by.empty())
    return "";
  const Evidence& evidence = result.evidence;
  const std::uint64_t checked = result.cases - result.unchecked;
  std::string text = checked == 0 ? "no answer checked"
                                  : fmt::format("{} checked, up to {}", counted(checked, "answer"),
                                                spelled(evidence.largest_checked));
  if (evidence.largest_checked < evidence.largest_run)
    text += "; inputs run up to " + spelled(evidence.largest_run);
  text += fmt::format("; slowest case {} (limit {:g} s)", duration_text(evidence.slowest_seconds),
                      result.limits.seconds);
  if (evidence.peak_megabytes > 0)
    text += fmt::format("; peak memory {:.0f} MB (limit {:g} MB)",
                        std::ceil(evidence.peak_megabytes), result.limits.megabytes);
  return text;
}

std::optional<double> points_of(const SolverResult& result) {
  if (result.points) return result.points;
  std::optional<double> total;
  for (const GroupResult& group : result.groups) {
    if (group.points) total = total.value_or(0) + *group.points;
  }
  return total;
}

std::string verdict_of(const Report& report) {
  std::map<Status, std::uint64_t> counts;
  for (const ProblemReport& problem : report.problems) {
    for (const SolverResult& result : problem.results) ++counts[result.status()];
  }
  const ExitStatus status = report.status();
  const std::string of = " of " + counted(counts[Status::Passed] + counts[Status::Failed] +
                                              counts[Status::Error] + counts[Status::Undecided],
                                          "solver");
  if (status == kUndecided || (status == kAgreed && counts[Status::Undecided] > 0))
    return "undecided: " + with_commas(counts[Status::Undecided]) + of;
  if (status == kAgreed)
    return counts[Status::Passed] == 0 ? "no solver was tested"
                                       : "passed: " + with_commas(counts[Status::Passed]) + of;
  std::string failed =
      counts[Status::Failed] == 0 ? "" : "failed: " + with_commas(counts[Status::Failed]) + of;
  if (status == kSolverFailed && failed.empty())
    return counts[Status::Error] > 0 ? "failed: a wrong submission passes, or a solver lacks points"
                                     : "failed: a solver is too slow";
  if (status == kSolverFailed) return failed;
  return (status == kInterrupted ? "interrupted" : "error: the run is incomplete") +
         (failed.empty() ? "" : "; " + failed);
}

std::string departure_of(const Step& step) {
  return step.actual.empty() ? "the answers differ from here" : "the solver first differs here";
}

std::string slowness_text(const Slowness& slowness) {
  std::vector<std::vector<std::string>> rows;
  rows.reserve(slowness.timings.size());
  for (const Slowness::Timing& timing : slowness.timings)
    rows.push_back({printable(timing.sizes), fmt::format("{:.3f} s", timing.seconds)});
  return field("smaller", abridge(slowness.sample, 10)) + field("times", join(align(rows), "\n")) +
         field("growth",
               slowness.hangs
                   ? "none: smaller inputs end at once, so this looks like an endless loop"
                   : slowness.growth) +
         field("hottest", slowness.line == 0 ? ""
                                             : fmt::format("line {}: {}", slowness.line,
                                                           abridge(slowness.line_text, 1, 100)));
}

std::string stack_text(const std::vector<std::string>& backtrace) {
  return abridge(join(backtrace, "\n"), 8);
}

std::string errors_text(const Failure& failure) {
  // The cause of these has the end of standard error already.
  const bool is_told = is_in(failure.seen.verdict, bit(Verdict::Crash) | bit(Verdict::Memory));
  return is_told || trim(failure.seen.errors).empty()
             ? ""
             : last_lines(failure.seen.errors, kErrorLines);
}

std::string case_text(const Failure& failure) {
  const bool large = failure.text.size() > kManyBytes;
  const std::size_t lines = large ? 3 : 12;
  std::string text = field("input", abridge(failure.text, large ? 5 : 30));
  text += field("as a call", abridge(failure.pasted, 2, large ? 200 : kManyBytes));
  if (failure.seen.expected)
    text += field("expected", answer_or_none(*failure.seen.expected, lines));
  if (!failure.seen.dialogue.empty())
    text += field("dialogue", last_lines(failure.seen.dialogue, 2 * lines));
  else if (failure.seen.verdict == Verdict::WrongAnswer ||
           failure.seen.verdict == Verdict::Disagreement || !trim(failure.seen.answer).empty())
    text += field("got", answer_or_none(trim(failure.seen.answer).empty() && failure.seen.returned
                                            ? failure.seen.returned->value
                                            : failure.seen.answer,
                                        lines));
  return text + field("because", abridge(failure.seen.detail, 14, 300)) +
         field("stack", stack_text(failure.clues.backtrace)) +
         field("stderr", errors_text(failure));
}

std::string particulars(const Failure& failure) {
  // What needs no guess comes first.
  std::string text = failure.standing.original
                         ? field("original", original_text(*failure.standing.original)) + "\n"
                         : "";
  text += case_text(failure) + field("departs", departures_text(failure)) +
          field("question", question_of(failure));
  if (failure.clues.near_pass)
    text += field("right on", abridge(failure.clues.near_pass->text, 30));
  if (failure.clues.slowness) text += slowness_text(*failure.clues.slowness);
  text += "\n" + field("found by", printable(failure.found_by)) +
          field("saved", printable(failure.saved)) + field("reproduce", failure.rerun.reproduce) +
          field("explain", failure.rerun.explain);
  for (const std::string& note : failure.notes) text += field("note", printable(note));
  return text;
}

std::vector<std::pair<std::string, std::string>> describe(const ProblemReport& problem) {
  const Tested& tested = problem.tested;
  if (tested.cases == 0) return {};
  std::string inputs =
      (tested.distinct_is_exact ? "" : "about ") + counted(tested.distinct, "distinct input");
  if (tested.replayed > 0)
    inputs += fmt::format(", {} from the corpus", with_commas(tested.replayed));
  std::vector<std::pair<std::string, std::string>> lines{
      {"tested", tested.scope ? "every one of " + counted(*tested.scope, "valid input") : inputs}};
  std::vector<std::string> classes;
  classes.reserve(tested.classes.size());
  for (const auto& [name, count] : tested.classes)
    classes.push_back(fmt::format("{} ({})", printable(name), share(count, tested.cases)));
  if (!classes.empty()) lines.emplace_back("classes", join(classes, ", "));
  if (!tested.bounds_missed.empty())
    lines.emplace_back("not tried", join(tested.bounds_missed, ", "));
  if (problem.inference && !problem.inference->input.empty())
    lines.emplace_back("inferred", printable(problem.inference->input +
                                             join(problem.inference->constraints, "; ")));
  return lines;
}

}  // namespace crosscheck
