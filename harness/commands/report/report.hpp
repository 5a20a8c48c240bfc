// The forms in which results are written.
#pragma once

#include "harness/check/findings/results.hpp"

namespace crosscheck {

constexpr const char* kCsvMark =
    "\xef\xbb\xbfproblem,solver,status,verdict,cases,checked,slowest_seconds,peak_megabytes,input,"
    "expected,actual,detail,saved";

struct Report {
  std::string command;
  std::uint64_t seed = 0;
  bool seeded = false;  // Whether the seed played a part.
  std::vector<ProblemReport> problems;
  bool replays_corpus = false;  // A saved guess fails no replay until it is confirmed.

  ExitStatus status() const;
};

// "wrong answer after 37 cases, shrunk from 212 tokens to 13"
std::string headline(const Failure& failure);
// Whether nothing trusted has judged it, a few stored answers aside.
bool is_unchecked(const SolverResult& result);
// With one on the lines that never ran.
std::vector<std::string> notes_of(const SolverResult& result);
// "passed 1,000 cases"
std::string headline(const SolverResult& result);
// What a pass rests on: the answers checked, the largest inputs, and the most time and memory.
std::string evidence_of(const SolverResult& result);
// In all its groups, if any has points.
std::optional<double> points_of(const SolverResult& result);
// "failed: 1 of 3 solvers"
std::string verdict_of(const Report& report);
// Without the solver's own board, nothing is known of its state.
std::string departure_of(const Step& step);
// What is known of a timeout, as aligned lines.
std::string slowness_text(const Slowness& slowness);
std::string stack_text(const std::vector<std::string>& backtrace);
// It is "" if there is nothing to add to the failure's cause.
std::string errors_text(const Failure& failure);
// The input and the answers, as aligned lines.
std::string case_text(const Failure& failure);
// The same with the commands and the notes.
std::string particulars(const Failure& failure);
// What was tested, as a label and a text for each line.
std::vector<std::pair<std::string, std::string>> describe(const ProblemReport& problem);

std::string as_text(const ProblemReport& report, bool colour);
std::string as_text(const ExplainedCase& explained, bool colour);
// A row for each solver.
std::string as_table(const Report& report, bool colour);
std::string as_csv(const Report& report);
// Whether every row is still as as_csv wrote it, as far as its shape tells.
bool is_own_csv(std::string_view text);
std::string as_json(const Report& report);
std::string as_junit(const Report& report);
std::string as_html(const Report& report);
// For the author of one solver, and built from that result alone. `inputs` has, for each failure
// that is shown, the name of a file beside the page that holds its input, or "".
constexpr std::size_t kFailuresInFeedback = 3;
std::string as_feedback(const std::string& problem, const Task& task, const SolverResult& result,
                        const std::vector<std::string>& inputs);
std::string as_annotations(const Report& report);
// What does not fit in `most_bytes` is left out, and it says so.
std::vector<std::string> as_step_summary(const Report& report);

}  // namespace crosscheck
