// The failures of a run: saved as soon as they are found, then shrunk and saved again.
#pragma once

#include <deque>
#include <map>

#include "harness/engine/results.hpp"
#include "harness/engine/setup.hpp"

namespace crosscheck {

// The kind with which a case is saved if only a build with sanitizers fails on it.
constexpr const char* kSanitizerKind = "sanitizer";

class FailureLog {
 public:
  FailureLog(Setup& setup, const std::vector<Solver>& solvers, bool saving)
      : setup_(setup), solvers_(solvers), saving_(saving) {}

  // `from` is the saved case or the file that the failure's input is.
  void add(Failure failure, std::uint64_t found_after, const SavedCase* from = nullptr);
  // It may take the time for shrinking from `latest`, if that comes before now.
  void shrink(double latest);

  // One of the problem's own solvers, which has a vote but is not under test.
  std::optional<Solver> witness;
  // Drops the disagreements with it too.
  void dismiss_witness();

  // Gives a vote to the solvers that have not failed by themselves.
  void seat_panel();
  // Decides each disagreement again, among the solvers that still have a vote. It is dropped if
  // they agree, and a wrong answer if the solver is outvoted.
  void settle();
  void explain();

  const std::deque<Failure>& failures() const { return failures_; }

  // With its notes, and where the answers differ if that is hard to see.
  Failure annotated(Failure failure) const;

 private:
  void describe(Failure& failure);
  void save(Failure& failure);
  void withdraw(const std::string& id);
  void drop_if(const std::function<bool(const Failure&)>& test);
  void replace(Failure& failure, Failure smaller);

  Setup& setup_;
  const std::vector<Solver>& solvers_;
  bool saving_;
  std::deque<Failure> failures_;
  std::map<std::string, Receipt> created_;      // Only a case that this run saved may be replaced.
  std::map<std::string, std::string> unsaved_;  // For each id, why it could not be saved.
};

}  // namespace crosscheck
