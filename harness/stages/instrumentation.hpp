// Gives a search what the programs' sources can tell: a dictionary, and tracers.
#pragma once

#include "harness/execute/executor.hpp"
#include "harness/findings/results.hpp"
#include "harness/search/strategy.hpp"

namespace crosscheck {

class Instrumentation {
 public:
  // Whether any solver, or the oracle, has a source or an instrumented copy.
  static bool is_possible(Setup& setup, const std::vector<Solver>& solvers);

  // The numbers and strings of the oracle and the solvers.
  static Dictionary dictionary_of(Setup& setup, const std::vector<Solver>& solvers);

  // Reads and instruments the oracle and the solvers that have not failed.
  void start(Setup& setup, Executor& executor, SearchSettings& search);

  // Instruments one solver, unless that has been done or is not possible.
  static void add_tracer(Setup& setup, Solver& solver);

  bool started = false;
  std::uint64_t traced_until = 0;  // A line counts as run if a case before this one ran it.
  std::map<std::size_t, bool> steps_counted;  // For each solver that a climb has tried to count.

  // Adds the lines that never ran, and what could not be instrumented.
  void annotate(const std::vector<Solver>& solvers, ProblemReport& report) const;

 private:
  std::vector<std::string> errors_;  // For each solver, and then for the oracle.
  std::shared_ptr<Tracer> oracle_;
};

}  // namespace crosscheck
