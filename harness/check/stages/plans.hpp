// The plan of each command.
#pragma once

#include "harness/check/stages/plan.hpp"

namespace crosscheck {

extern const Plan kGiven;   // Runs the cases that the command was given.
extern const Plan kReplay;  // Runs the corpus.
extern const Plan kSearch;
extern const Plan kShrink;
extern const Plan kCheck;  // All four, and the samples.
extern const Plan kVerify;
extern const Plan kCompare;
extern const Plan kWorstCaseRound;
extern const Plan kCheckedBuildRound;

// What --without takes: the names of the stages, and then of the strategies.
std::vector<std::string> optional_parts();

// The cases that come before anything is instrumented, so that an easy failure waits for no build.
std::uint64_t blind_cases(const Context& context);

// A search has one large input for this many cases of its budget,
constexpr std::uint64_t kCasesPerLargeInput = 40;
// and its large inputs have at most this many values in all for each case of its budget.
constexpr std::uint64_t kLargeValuesPerCase = 10'000;

// From --cases, --time and --shard. With neither of the first two, it has the defaults.
Budget::Total budget_of(const Settings& settings, std::uint64_t default_cases,
                        double default_seconds);

// Carries out kCheck, with `first` as the given cases.
ProblemReport check_problem(Setup& setup, const std::vector<SavedCase>& first = {});

// subtasks.cpp. They are the profiles that have points, and they share the time.
std::vector<const Profile*> subtasks_of(const LoadedProblem& problem);
ProblemReport check_subtasks(const LoadedProblem& problem, Settings settings, const Events& events);

// package_check.cpp. If the settings name no solver, it checks the package's own submissions.
ProblemReport check_package(const LoadedProblem& problem, const Settings& settings,
                            const Events& events);

// speed.cpp. Checks the solvers on a few inputs, and times them.
ProblemReport compare_speed(Setup& setup);

// slowest.cpp. Spends the whole budget on the slowest valid input for one solver. It checks no
// answer.
ProblemReport find_worst_case(Setup& setup);

}  // namespace crosscheck
