// What a run found, and the forms that it is written in. Strings here are raw: each form escapes.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "crosscheck/explanation.hpp"
#include "harness/run/outcome.hpp"
#include "harness/support/error.hpp"

namespace crosscheck {

struct Failure {
  Kind kind = Kind::Passed;
  std::string id;
  std::string input;
  std::optional<std::string> expected;
  std::string actual;
  std::string detail;
  std::string source;  // The saved case or the file that it came from, if it was not generated.
  std::uint64_t found_after = 0;
  std::size_t first_tokens = 0;
  std::size_t tokens = 0;
  bool shrunk = false;  // It may have as many tokens as before, with smaller values.
  std::uint64_t shrink_runs = 0;
  std::string saved;
  std::string reproduce;
  std::string explain;
  std::vector<std::string> notes;
};

struct Result {
  std::string solver;
  std::string file;  // Its source, for annotations.
  std::uint64_t cases = 0;
  std::uint64_t unchecked = 0;
  std::uint64_t outside_domain = 0;
  std::vector<Failure> failures;
  std::vector<std::string> notes;
  std::string error;  // Why it has no verdict.

  const char* status() const {
    return !failures.empty() ? "failed" : error.empty() ? "passed" : "error";
  }
};

struct Tested {
  std::uint64_t cases = 0;
  std::uint64_t replayed = 0;
  std::uint64_t distinct = 0;
  bool distinct_is_exact = true;
  std::optional<std::uint64_t> scope = {};  // The exact count, when every input was tried.
  std::vector<std::pair<std::string, std::uint64_t>> classes = {};
  std::vector<std::string> bounds_missed = {};
};

// One case, laid open.
struct Exhibit {
  std::string title;
  std::string labelled_input;
  std::optional<std::string> expected;
  std::optional<std::string> actual = {};
  Explanation explanation = {};
};

struct ProblemReport {
  std::string problem;
  std::string profile;
  double seconds = 0;
  std::vector<Result> results;
  Tested tested;
  std::vector<Exhibit> exhibits;
  std::vector<std::string> notes;
  std::vector<std::string> errors;
  ExitStatus error_status = kAgreed;

  void fail(ExitStatus status, std::string message);
};

struct Report {
  std::string command;
  std::uint64_t seed = 0;
  bool seeded = false;  // Whether the seed played a part.
  std::vector<ProblemReport> problems;

  ExitStatus status() const;
};

// "wrong answer after 37 cases, shrunk from 212 tokens to 13"
std::string headline(const Failure& failure);
// "passed 1,000 cases"
std::string headline(const Result& result);
// The input, the answers and the commands, as aligned lines.
std::string particulars(const Failure& failure);
// What was tested, as a label and a text for each line.
std::vector<std::pair<std::string, std::string>> describe(const Tested& tested);

std::string as_text(const ProblemReport& report, bool colour);
std::string as_text(const Exhibit& exhibit, bool colour);
std::string as_json(const Report& report);
std::string as_junit(const Report& report);
std::string as_html(const Report& report);
std::string as_annotations(const Report& report);
std::string as_step_summary(const Report& report);

}  // namespace crosscheck
