// Gives a search what the programs' sources can tell: a dictionary, and scouts.
#pragma once

#include "harness/engine/results.hpp"
#include "harness/engine/setup.hpp"
#include "harness/engine/totals.hpp"
#include "harness/search/strategy.hpp"

namespace crosscheck {

class Scouting {
 public:
  // Whether any solver, or the oracle, has a source or an instrumented copy.
  static bool is_possible(Setup& setup, const std::vector<Solver>& solvers);

  // The numbers and strings of the oracle and the solvers.
  static Dictionary dictionary_of(Setup& setup, const std::vector<Solver>& solvers);

  // Reads and instruments the oracle and the solvers that have not failed.
  void start(Setup& setup, std::vector<Solver>& solvers, const Totals& totals,
             SearchSettings& search);

  // Instruments one solver, unless that has been done or is not possible.
  static void add_scout(Setup& setup, Solver& solver);

  // No climb could count this solver's steps.
  void note_uncounted(std::size_t solver) { uncounted_.push_back(solver); }

  // The cases before `end` count as run.
  void finish(std::uint64_t end) { end_ = end; }

  // Adds the lines that never ran, and what could not be instrumented.
  void annotate(const std::vector<Solver>& solvers, ProblemReport& report) const;

 private:
  std::vector<std::string> errors_;  // For each solver, and then for the oracle.
  std::shared_ptr<Scout> oracle_;
  std::vector<std::size_t> uncounted_;
  std::uint64_t end_ = 0;
};

}  // namespace crosscheck
