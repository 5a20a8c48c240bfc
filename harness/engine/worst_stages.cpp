// The stages that look for a solver's worst case. Each solver has its own climb, and all are tried
// on what any of them finds.
#include <cmath>

#include "harness/engine/run.hpp"
#include "harness/engine/worst.hpp"
#include "harness/run/pool.hpp"
#include "harness/search/worst_case.hpp"
#include "harness/support/wire.hpp"

namespace crosscheck {
namespace {

// Of the time, at most.
constexpr double kStepsShare = 0.12;
constexpr double kTimedShare = 0.08;

constexpr std::uint64_t kClimbRuns = 600;
constexpr std::uint64_t kLeastClimbRuns = 64;
constexpr std::size_t kMostConfirmed = 16;

std::vector<Recipe> best_first(std::vector<std::vector<Recipe>> found) {
  std::vector<Recipe> recipes;
  for (std::size_t rank = 0; rank < kMostConfirmed; ++rank) {
    for (std::vector<Recipe>& its : found) {
      if (rank < its.size() && recipes.size() < kMostConfirmed)
        recipes.push_back(std::move(its[rank]));
    }
  }
  return recipes;
}

}  // namespace

std::vector<std::vector<Recipe>> Run::climb_each(const Climb& climb, double share) {
  const double turns =
      std::ceil(static_cast<double>(solvers_.size()) / static_cast<double>(setup_.settings.jobs));
  const double seconds = budget_.share(share) / turns;
  std::vector<std::vector<Recipe>> found(solvers_.size());
  const auto work = [&](const WorkUnit& unit) {
    const Solver& solver = solvers_[unit.number];
    Generator generator(setup_.problem, setup_.scope.with(solver.domain_rules));
    const double end = seconds > 0 ? now() + seconds : kNever;
    if (!totals_.tallies[unit.number].is_out())
      unit.send(pack(climb(solver, generator, [&] { return now() > end; })));
    return true;
  };
  run_pool({setup_.settings.jobs, solvers_.size(), work,
            [&](std::uint64_t unit, std::string_view message) {
              found[unit] = unpack<std::vector<Recipe>>(message);
            },
            [] { return PoolWork::Next::Continue; }});
  return found;
}

std::vector<Recipe> Run::try_most_steps(const SearchSettings& search, const Opening& opening,
                                        SweepPlan plan) {
  const std::uint64_t runs = std::min(kClimbRuns, plan.cases / 8);
  if (runs < kLeastClimbRuns) {
    if (!is_over(plan) && !setup_.problem.inference)
      report_.notes.emplace_back("--cases left no room to search for the worst case");
    return {};
  }
  const double started = now();
  const auto climb = [&](const Solver& solver, Generator& generator, const auto& should_stop) {
    return !solver.scout
               ? std::vector<Recipe>()
               : climb_on_steps({generator, search.dictionary, *solver.scout, opening.whole,
                                 search.seed + search.stage, runs, should_stop});
  };
  std::vector<std::vector<Recipe>> found = climb_each(climb, kStepsShare / 2);
  for (std::size_t i = 0; i < found.size(); ++i) {
    if (found[i].empty() && !totals_.tallies[i].is_out()) scouting_.note_uncounted(i);
  }
  std::vector<Recipe> recipes = best_first(std::move(found));
  plan.seconds =
      budget_.share(std::max(kStepsShare / 2, kStepsShare - budget_.part(now() - started)));
  try_recipes("the worst-case search", recipes, std::move(plan));
  return recipes;
}

// A variant would run inside the worker, where nothing could stop it.
void Run::try_most_time(const SearchSettings& search, const Opening& opening, SweepPlan plan) {
  if (!search.costly || budget_.is_spent()) return;
  const auto climb = [&](const Solver& solver, Generator& generator, const auto& should_stop) {
    return solver.variant != nullptr
               ? std::vector<Recipe>()
               : climb_on_time({generator, search.dictionary, stopwatch(setup_, solver),
                                opening.whole, search.seed + search.stage, should_stop});
  };
  const std::vector<Recipe> recipes = best_first(climb_each(climb, kTimedShare));
  plan.seconds = budget_.share(kTimedShare / 2);
  plan.shard = {};
  if (!budget_.is_spent()) try_recipes("the worst-case search", recipes, std::move(plan));
}

}  // namespace crosscheck
