// Gives a search what the programs' sources can tell: a dictionary, and tracers.
#pragma once

#include "harness/check/execute/executor.hpp"
#include "harness/check/findings/results.hpp"
#include "harness/check/search/strategy.hpp"
#include "harness/check/setup/side_builds.hpp"

namespace crosscheck {

class Instrumentation {
 public:
  // Whether any solver, or the oracle, has a source or an instrumented copy.
  static bool is_possible(Setup& setup, const std::vector<Solver>& solvers);

  // The numbers and strings of the oracle and the solvers.
  static Dictionary dictionary_of(Setup& setup, const std::vector<Solver>& solvers);

  // Reads the sources, and takes the traced builds that are ready by that time.
  void start(Setup& setup, Executor& executor, SearchSettings& search, const SideBuilds& builds,
             double until);

  // Instruments one solver, unless that has been done or is not possible.
  static void add_tracer(Setup& setup, Solver& solver);

  const std::shared_ptr<Tracer>& oracle_tracer() const { return oracle_; }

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
