// What a run has found: failures, and warnings and notes on each solver and on the run as a whole.
#pragma once

#include <set>

#include "harness/check/findings/failure_log.hpp"

namespace crosscheck {

struct Findings {
  struct Remarks {
    std::set<std::string> warnings;
    std::set<std::string> notes;
  };

  Findings(Setup& setup, Executor& executor, bool saving)
      : log(setup, executor, saving),
        remarks(executor.solvers.size()),
        report{setup.problem.name(), setup.profile.name, setup.settings.where} {}

  FailureLog log;
  std::vector<Remarks> remarks;  // For each solver.
  ProblemReport report;          // It gets its results from `summarise`.
  bool searched = false;         // New cases were made, so a pass should rest on many.
  std::string stopped_by;        // The error that ended the run, if one did.
};

// summary.cpp. Gives each solver its result, with what a reader should know about it. With
// `needs_evidence`, it is an error if none of a solver's answers was checked.
ProblemReport summarise(Setup& setup, const Executor& executor, const Findings& findings,
                        bool needs_evidence);

}  // namespace crosscheck
