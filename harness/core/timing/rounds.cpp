#include "harness/core/timing/rounds.hpp"

#include <algorithm>
#include <cmath>
#include <random>

namespace crosscheck {
namespace {

constexpr std::size_t kLeastRounds = 9;  // Fewer cannot pass the sign test.
constexpr std::size_t kMostRounds = 41;
// Quick work is repeated for this long, so that the clock's own cost is small beside it.
constexpr double kLeastTurnSeconds = 0.001;
constexpr double kMostRepeats = 1e5;
// Where code and data happen to lie in memory makes about this much difference.
constexpr double kLeastDifference = 1.05;
constexpr double kSignificance = 0.01;

double quantile(Rounds& rounds, double part) {
  std::ranges::sort(rounds);
  const double place = part * static_cast<double>(rounds.size() - 1);
  return std::lerp(rounds[static_cast<std::size_t>(place)],
                   rounds[static_cast<std::size_t>(std::ceil(place))], place - std::floor(place));
}

// The chance that a fair coin's rarer side shows this seldom.
double sign_test(std::size_t rarer, std::size_t tosses) {
  double ways = 1;
  double all = 0;
  for (std::size_t k = 0; k <= rarer; ++k) {
    all += ways;
    ways *= static_cast<double>(tosses - k) / static_cast<double>(k + 1);
  }
  return 2 * std::ldexp(all, -static_cast<int>(tosses));
}

}  // namespace

std::vector<Rounds> time_in_turns(std::size_t solvers,
                                  const std::function<double(std::size_t)>& run, double seconds,
                                  Clock clock) {
  const double end = clock() + seconds;
  // The first run warms the caches, and is not counted.
  for (std::size_t solver = 0; solver < solvers; ++solver) run(solver);
  std::vector<Rounds> all(solvers);
  // A regular order could fall into step with the scheduler of a busy machine.
  std::mt19937 random(1);
  for (std::size_t round = 0; round < kMostRounds && (round < kLeastRounds || clock() < end);
       ++round) {
    const std::size_t first = random() % solvers;
    for (std::size_t turn = 0; turn < solvers; ++turn) {
      const std::size_t solver = (first + turn) % solvers;
      double total = 0;
      double repeats = 0;
      for (; total < kLeastTurnSeconds && repeats < kMostRepeats; ++repeats) total += run(solver);
      all[solver].push_back(std::max(total / repeats, 1e-12));
    }
  }
  return all;
}

double median(Rounds rounds) { return quantile(rounds, 0.5); }

double spread(Rounds rounds) {
  return (quantile(rounds, 0.75) - quantile(rounds, 0.25)) / 2 / quantile(rounds, 0.5);
}

Ratio ratio_of(const Rounds& solver, const Rounds& baseline) {
  Rounds ratios(solver.size());
  std::ranges::transform(solver, baseline, ratios.begin(), std::divides());
  const double value = median(ratios);
  const std::size_t slower = std::ranges::count_if(ratios, [](double ratio) { return ratio > 1; });
  return {value,
          std::max(value, 1 / value) < kLeastDifference ||
              sign_test(std::min(slower, ratios.size() - slower), ratios.size()) > kSignificance};
}

}  // namespace crosscheck
