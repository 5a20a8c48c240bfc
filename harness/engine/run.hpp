// One problem's run: sweeps of cases, the shrinking of what fails, and the report on it.
#pragma once

#include "harness/engine/budget.hpp"
#include "harness/engine/failure_log.hpp"
#include "harness/engine/sanitizing.hpp"
#include "harness/engine/scouting.hpp"
#include "harness/engine/sweep.hpp"
#include "harness/search/opening.hpp"
#include "harness/support/clock.hpp"

namespace crosscheck {

class Run {
 public:
  Run(Setup& setup, std::vector<Solver> solvers, bool saving);

  // The corpus's cases that lie in the scope. Damaged ones are reported, and left out.
  std::vector<ParsedCase> load_corpus();

  // With `every`, each failing case is reported. Otherwise only the first of each verdict is.
  void replay(const std::vector<ParsedCase>& cases, bool every);
  void replay_samples();
  // Of `plan`, the caller sets the budget and when a solver's run ends.
  void search(const std::vector<ParsedCase>& seeds, SweepPlan plan);
  // Small cases first, and then large ones, with no regard to answers.
  // Returns whether it had time for an input of full size.
  bool search_for_crashes(const std::vector<Input>& inputs, const std::vector<Recipe>& recipes,
                          double seconds);
  // Returns how many it came to in the time.
  std::size_t try_recipes(const char* strategy, const std::vector<Recipe>& recipes, SweepPlan plan);
  void enumerate(double estimate);
  void shrink();
  // It takes the time for shrinking from `latest`, if that comes before now.
  void shrink_by(double latest) { log_.shrink(latest); }

  // Runs the steps, and reports what they found even if they end in an error or an interrupt.
  // Unless `needs_evidence` is off, a solver none of whose answers was checked is an error.
  ProblemReport report_on(const std::function<void()>& steps, bool needs_evidence = true);

  const std::vector<Solver>& solvers() const { return solvers_; }
  const std::deque<Failure>& failures() const { return log_.failures(); }

 private:
  bool sweep(const char* activity, const Source& source, SweepPlan plan, double expected_cases,
             const std::vector<ParsedCase>* saved = nullptr);

  bool is_unanswered(const ParsedCase& one) const {
    return !one.saved.answer && !setup_.oracle().covers(one.input);
  }

  // stages.cpp
  SearchSettings search_settings(const std::vector<ParsedCase>& seeds) const;
  bool is_over(const SweepPlan& plan) const;
  void try_first_outputs(SweepPlan plan);
  void try_generator_alone(SweepPlan plan);
  void draw_cases(SearchSettings search, SweepPlan plan);
  void try_opening(const Opening& opening, std::size_t left_out, SweepPlan plan);

  // worst_stages.cpp
  using Climb = std::function<std::vector<Recipe>(const Solver&, Generator&,
                                                  const std::function<bool()>& should_stop)>;
  std::vector<std::vector<Recipe>> climb_each(const Climb& climb, double share);
  std::vector<Recipe> try_most_steps(const SearchSettings& search, const Opening& opening,
                                     SweepPlan plan);
  void try_most_time(const SearchSettings& search, const Opening& opening, SweepPlan plan);

  // unchecked_stages.cpp
  bool has_unjudged_answers() const;
  // Returns whether one has just been seated.
  bool call_witness();
  void vet_witness();
  bool has_witness_voted() const;
  void take_second_opinion(std::vector<Recipe> recipes, SweepPlan plan);
  std::vector<std::pair<std::size_t, Check>> open_checks() const;
  double checked_share() const;
  std::optional<CheckedBuild> checked_build(std::size_t solver, Check check);
  void add_failure(std::size_t solver, Failure failure, const SavedCase* from);
  void try_checked_builds(const std::vector<Recipe>& recipes, double share);
  void replay_unanswered(const std::vector<ParsedCase>& cases);

  struct Remarks {
    std::set<std::string> warnings;
    std::set<std::string> notes;
  };

  Setup& setup_;
  std::vector<Solver> solvers_;
  FailureLog log_;
  Totals totals_;
  Budget budget_;
  Scouting scouting_;
  std::vector<Input> frontier_;             // What a guided search kept.
  std::map<std::string, Remarks> remarks_;  // By the name of a solver.
  ProblemReport report_;
  bool searched_ = false;
  bool may_call_witness_ = true;
  bool vetted_ = false;
  double started_ = now();
};

// Tries `first`, replays the corpus, searches, and shrinks and saves what fails.
ProblemReport check_problem(Setup& setup, const std::vector<SavedCase>& first = {});

}  // namespace crosscheck
