// A judge is one way to decide whether a solver is right on a case.
#pragma once

#include <map>

#include "crosscheck/detail/framework.hpp"
#include "harness/check/judge/oracle.hpp"
#include "harness/core/support/clock.hpp"
#include "harness/programs/run/tracer.hpp"

namespace crosscheck {

struct Solver {
  std::string name;
  std::shared_ptr<Runnable> runnable;
  Limits limits;
  const detail::Variant* variant = nullptr;  // If it is C++ in this program.
  std::string file = {};                     // If it is a source or an executable.
  std::vector<fs::path> watched = {};        // What it is built from.
  std::vector<Snippet> domain = {};  // Empty if it takes everything, or its domain is ignored.
  Rules domain_rules = {};
  std::string error = {};  // Why it could not be built. Then it has nothing to run.
  bool does_not_compile = false;
  bool is_method = false;
  double build_seconds = 0;             // Whenever its plain build was made.
  std::shared_ptr<Tracer> tracer = {};  // Once the search has had it instrumented.

  bool takes(const Case& input) const {
    return !find_violation(input.problem().format(), domain_rules, input.input());
  }
};

// A case under test. What is the same for every solver is worked out once, and kept here.
struct Trial {
  const Case& input;
  const std::string* stored = nullptr;       // An answer that was saved with it.
  std::optional<Observation> screened = {};  // What the case shows before any solver runs.
  std::optional<Observation> oracle = {};
  std::map<const Runnable*, Observation> votes = {};
  double deadline = kNever;    // For the oracle, unless a failure is being confirmed.
  bool is_unanswered = false;  // It has missed that.
};

struct Attempt {
  Limits limits;
  Start start;
  bool check_answer;   // If not, a judge may skip what would only find a wrong answer.
  bool alone = false;  // The other solvers under test get no vote.
};

struct Judge {
  std::function<bool(const Trial&)> applies;
  // Runs the solver once, and decides.
  std::function<Observation(Trial&, const Solver&, const Attempt&)> observe;
  // Before a wrong answer is reported. Throws a HarnessError if the judge is the one at fault.
  std::function<void(Trial&)> examine_itself = [](Trial&) {};
  // After a rerun has passed: whether the first answer is still wrong, now that nothing is warm.
  std::function<bool(Trial&, const Observation& first, const Observation& rerun)> upholds =
      [](Trial&, const Observation&, const Observation&) { return true; };
};

// For a judge that hears other solvers, as it may be one of them that changed its answer.
inline bool has_changed_its_answer(Trial& /*trial*/, const Observation& first,
                                   const Observation& rerun) {
  return first.answer != rerun.answer;
}

// answers.cpp
Judge oracle_judge(Oracle& oracle);
Judge stored_answer_judge(Oracle& oracle);
// With no oracle, a checker alone. An answer that it accepts must still satisfy `others`.
Judge checker_judge(Oracle& oracle, Judge others);
Judge limits_judge();

// interaction.cpp. If there is an oracle, its answer is the interactor's answer file. One of
// many solvers that breaks the interactor has no verdict, and the others go on.
Judge interactive_judge(Oracle& oracle, Helper& interactor, bool has_many_solvers);

// property.cpp. A test framework's assertions do not throw. Its front end sets this to run a check,
// and to hear those that fail.
using AssertionWatch = void (*)(detail::Assertions& heard, const std::function<void()>& check);
void watch_assertions_with(AssertionWatch watch);

// Both throw a UserError if the problem has no such property.
Judge property_judge(const LoadedProblem& problem, const std::string& property);
bool has_property(const LoadedProblem& problem, const std::string& solver,
                  const std::string& property);

}  // namespace crosscheck
