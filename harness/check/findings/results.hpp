// What a run of one problem found. Strings here are raw: each form of report escapes them.
#pragma once

#include "harness/check/execute/totals.hpp"
#include "harness/check/findings/failure.hpp"
#include "harness/core/support/error.hpp"
#include "harness/core/timing/speed_table.hpp"

namespace crosscheck {

// What a solver did on a subtask, or on a group of a package's tests.
struct GroupResult {
  std::string name;
  Verdict verdict = Verdict::NotRun;
  double seconds = 0;                 // On its slowest case.
  std::optional<double> points = {};  // That it has earned, if the group has any.
};

enum class Status : std::uint8_t { Passed, Failed, Error, Undecided };
constexpr const char* name_of(Status status) {
  return std::array{"passed", "failed", "error", "undecided"}.at(static_cast<std::size_t>(status));
}

struct SolverResult {
  std::string solver;
  std::string file;  // Its source or executable, if it has one.
  std::string name;  // Without the property.
  std::vector<fs::path> watched;
  std::uint64_t cases = 0;
  std::uint64_t unchecked = 0;
  std::uint64_t agreed = 0;  // Of `unchecked`, those on which other solvers gave the same answer.
  std::uint64_t outside_domain = 0;
  std::uint64_t discarded = 0;
  double seconds = 0;
  Evidence evidence = {};
  Limits limits = {};
  std::vector<Failure> failures = {};  // Those that are undecided come last.
  std::vector<std::string> warnings;
  std::vector<std::string> notes;
  std::string error;  // Why it has no verdict.
  bool no_oracle = false;
  std::string whole_error;  // Such as all that the compiler said.
  bool does_not_compile = false;
  std::optional<std::vector<std::uint32_t>> lines_not_run;  // If it passed, and was traced.
  std::vector<GroupResult> groups;
  std::optional<double> points;  // If they are not just the sum of its groups'.
  std::string declared;          // The verdict that its package declares.
  std::string caught_by;         // If that is a failure, how the package's tests fail it.

  bool passed() const { return failures.empty() && error.empty(); }
  Status status() const {
    if (failures.empty()) return passed() ? Status::Passed : Status::Error;
    return failures[0].standing.is_undecided ? Status::Undecided : Status::Failed;
  }
  // Its first line becomes the `error`.
  void set_whole_error(std::string text);
  // Adds what the same solver did on other cases.
  void merge(SolverResult more);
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

// The slowest input that `worst` found.
struct WorstCase {
  std::string shape;
  std::string text;
  std::size_t tokens = 0;
  Recipe recipe = {};
  std::string file = {};  // Where it was written, if it was.
};

// What solvers are asked to do, as far as a description says.
struct Task {
  std::string input = {};
  std::vector<std::string> constraints = {};
  double time_limit = 0;  // Before any language's allowance.
};

struct ProblemReport {
  std::string problem;
  std::string profile;
  std::vector<std::string> where;
  double seconds = 0;
  std::vector<SolverResult> results;
  Tested tested;
  Task task;
  std::optional<ExplainedCase> explained;  // The case that was asked about.
  std::optional<WorstCase> worst;
  std::optional<SpeedTable> speed;
  std::optional<Inference> inference;  // Without its examples.
  bool tabled = false;                 // Its solvers are many, so it ends in a table of them.
  std::vector<std::string> warnings;
  std::vector<std::string> notes;
  std::vector<std::string> errors;
  ExitStatus error_status = kAgreed;

  void fail(ExitStatus status, std::string message) {
    error_status = std::max(error_status, status);
    errors.push_back(std::move(message));
  }
  // Adds another run of the same problem, such as a subtask or a group of tests.
  void merge(ProblemReport more);
};

}  // namespace crosscheck
