// The failures of a run: saved as soon as they are found, then shrunk and saved again.
#pragma once

#include <deque>
#include <map>

#include "harness/check/execute/executor.hpp"
#include "harness/check/findings/results.hpp"

namespace crosscheck {

// The kind with which a case is saved if only a build with sanitizers fails on it.
constexpr const char* kSanitizerKind = "sanitizer";

class FailureLog {
 public:
  FailureLog(Setup& setup, Executor& executor, bool saving)
      : setup_(setup), executor_(executor), saving_(saving) {}

  // `from` is the saved case or the file that the failure's input is.
  void add(Failure failure, const SavedCase* from = nullptr);
  // The shrink timer starts at min(now, latest).
  void shrink(double latest);

  // Takes away its vote, and leaves its disagreements to the other voters.
  void drop_second_opinion();
  // Puts each disagreement to those who now have a vote, and drops it if none of them differs.
  void vote_again();

  // Gives a vote to the solvers that have given no answer that is known to be wrong.
  void update_voters();
  // Decides each disagreement again, among the solvers that still have a vote. It is dropped if
  // they agree, and a wrong answer if the solver is outvoted.
  void settle();
  // Finds where each crash was, and gives the problem's own account of the first few failures.
  void explain();

  const std::deque<Failure>& failures() const { return failures_; }

  // With its notes, and where the answers differ if that is hard to see.
  Failure annotated(Failure failure) const;

 private:
  void describe(Failure& failure, const SavedCase* from = nullptr);
  std::vector<std::string> backtrace_of(const Failure& failure);
  void save(Failure& failure);
  void withdraw(const std::string& id);
  void drop_if(const std::function<bool(const Failure&)>& test);
  void replace(Failure& failure, FailedRun smaller);

  Setup& setup_;
  Executor& executor_;
  const std::vector<Solver>& solvers_ = executor_.solvers;
  bool saving_;
  std::deque<Failure> failures_;
  std::map<std::string, Receipt> created_;      // Only a case that this run saved may be replaced.
  std::map<std::string, std::string> unsaved_;  // For each id, why it could not be saved.
};

// explain.cpp. `seen` is what the solver showed on the case, if there is a solver.
ExplainedCase explain_case(Setup& setup, const Case& input, const std::string& id,
                           const Solver* solver, const Observation& seen);

// legality.cpp: what vouches for a failing input. `from` is the saved case or the file that it is,
// if any.
Legality legality_of(const Setup& setup, const Failure& failure, const SavedCase* from);

// Such as "n is 1; yours have n >= 2".
std::vector<std::string> departures_of(const LoadedProblem& problem, const Failure& failure);

}  // namespace crosscheck
