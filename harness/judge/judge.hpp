// Decides whether a solver is right on a case.
#pragma once

#include "harness/judge/compare.hpp"
#include "harness/judge/helpers.hpp"
#include "harness/run/program.hpp"

namespace crosscheck {

// A solver on trial.
struct Subject {
  std::string name;
  std::shared_ptr<Solver> solver;
  Limits limits;
  std::vector<Snippet> domain = {};  // Empty if it takes everything, or its domain is ignored.
  Rules domain_rules = {};
  std::string property = {};  // If set, it answers kHolds when this property of the solver does.
  std::vector<std::string> arguments = {};  // What names it on a command line.
  std::vector<fs::path> files = {};         // What it is built from.

  bool takes(const Format& format, const Input& input) const {
    return !find_violation(format, domain_rules, input);
  }
};

struct Expected {
  std::optional<std::string> text;  // Nothing beyond the oracle's reach.
  bool warm = false;
};

class Judge {
 public:
  // Builds the problem's own programs.
  Judge(const Task& task, const BuildOptions& build, bool cold, bool exact);

  const Task& task() const { return task_; }
  const Comparison& comparison() const { return comparison_; }

  std::string oracle_remark() const { return oracle_ ? oracle_->remark() : ""; }

  // The outside validator's objection, if there is a validator and it has one.
  std::optional<std::string> objection(const Case& input);

  bool in_reach(const Input& input) const { return !find_violation(task_.format(), reach_, input); }

  // The oracle's answer, if the case is in its reach. Its failure is a HarnessError.
  Expected expect(const Case& input, Start start);
  Expected ask_oracle(const Case& input, Start start);

  // Why `actual` is not a right answer, or nothing if it is.
  std::optional<std::string> fault_in(const Case& input, const std::string& expected,
                                      const std::string& actual);

  // One run. Without an expected answer, it looks only for crashes and broken limits.
  Outcome attempt(const Subject& subject, const Case& input, const Expected& expected, Start start,
                  double time_share = 1);

  // Runs a failure again, from cold. It is flaky if it does not repeat, and a pass if only a warm
  // runner was at fault.
  Outcome confirm(const Subject& subject, const Case& input, Expected& expected, Outcome failure);

 private:
  const Task& task_;
  Comparison comparison_;
  Rules reach_;
  std::shared_ptr<Solver> oracle_;
  std::string oracle_name_;
  std::optional<Helper> checker_;
  std::optional<Helper> validator_;
};

// A file that problem.toml names. A missing one is reported at its line.
fs::path path_in(const Task& task, const Snippet& name);

}  // namespace crosscheck
