// What the stages of one run work on.
#pragma once

#include "harness/check/execute/budget.hpp"
#include "harness/check/findings/findings.hpp"
#include "harness/check/search/fixed_inputs.hpp"
#include "harness/check/stages/instrumentation.hpp"

namespace crosscheck {

// After a wrong answer or a crash, this many more cases may show other kinds of failure.
constexpr std::uint64_t kTail = 32;

// What a command wants from its plan. SweepRules describes the members that it shares.
struct Goal {
  Budget::Total budget = {};
  bool saving = false;         // Failures go to the corpus.
  bool needs_evidence = true;  // It is an error if none of a solver's answers was checked.
  bool every_failure = false;  // Of the cases that are replayed.
  Verdicts sought = kFailures;
  Verdicts ignored = 0;
  std::uint64_t tail = 0;
  std::uint64_t tail_after_timeout = 0;
  Clock clock = now;
};

// What stages learn, and leave for later ones.
struct SearchState {
  std::vector<ParsedCase> given;  // The cases that the command was given.
  std::vector<ParsedCase> saved;  // Those of the corpus.
  SearchSettings settings;
  LargeInputs large;          // Those that the budget has room for,
  std::size_t all_large = 0;  // out of this many.
  std::uint64_t cases_for_all_large = 0;
  std::vector<Input> kept;      // The inputs that reached new code.
  std::vector<Recipe> recipes;  // These wait for the next stage to try them.
  // The first on which a solver was too slow to wait for, and what found it.
  std::optional<std::pair<const char*, Recipe>> put_off;
  SideBuilds builds;
  Instrumentation instrumentation;
  double scope_size = 0;  // An estimate, for the progress line of `verify`.
  bool sought_second_opinion = false;
  bool vetted_second_opinion = false;
  bool tried_full_size = false;
  bool finished = false;  // Only the stages outside the budget are still to run.
};

struct Context {
  Context(Setup& its_setup, std::vector<Solver> solvers, Goal its_goal)
      : setup(its_setup),
        goal(its_goal),
        executor(setup, std::move(solvers)),
        findings(setup, executor, goal.saving),
        budget(goal.budget, goal.clock) {}

  Setup& setup;
  const Goal goal;
  Executor executor;
  Findings findings;
  Budget budget;
  SearchState state;
  const double started = now();

  const std::deque<Failure>& failures() const { return findings.log.failures(); }

  // Whether every solver has failed, and so has only its tail of cases left.
  bool all_failed() const;

  SweepRules rules_for(const Allowance& allowance) const;

  // Runs a source's cases, and logs the failures. If they are `replayed`, a failure names its file.
  // Returns false if the time ran out before the cases did.
  bool sweep(const char* activity, const Source& source, SweepRules rules,
             const std::vector<ParsedCase>* replayed = nullptr);

  // Returns how many of them there was time for.
  std::size_t try_recipes(const char* found_by, const std::vector<Recipe>& recipes,
                          const Allowance& allowance, const RunTimed& timed = {});
};

}  // namespace crosscheck
