// The tuned solvers, each beside its baseline.
#include <benchmark/benchmark.h>

#include <numeric>

#include "crosscheck/dice.hpp"
#include "properties/fireball/generators.hpp"
#include "solvers/lucky/lucky.hpp"

namespace fireball {
Mass fast(const Input& input);
Mass cell_vectors(const Input& input, History* history);
}  // namespace fireball

namespace lucky {
Cells all_results(const Matrix& matrix);
}

namespace {

using fireball::Family;

void fireballs(benchmark::State& state, Family family, bool tuned) {
  const fireball::Input input = full_grid(family, 50, 1000, 1000)(rc::Random(1)).value();
  while (state.KeepRunning())
    benchmark::DoNotOptimize(tuned ? fast(input) : cell_vectors(input, nullptr));
}

BENCHMARK_CAPTURE(fireballs, random_fast, Family::Random, true);
BENCHMARK_CAPTURE(fireballs, random_plain, Family::Random, false);
BENCHMARK_CAPTURE(fireballs, burst_fast, Family::Burst, true);
BENCHMARK_CAPTURE(fireballs, burst_plain, Family::Burst, false);
BENCHMARK_CAPTURE(fireballs, convoy_fast, Family::Convoy, true);
BENCHMARK_CAPTURE(fireballs, convoy_plain, Family::Convoy, false);

void matrix(benchmark::State& state, bool solve) {
  crosscheck::Dice dice(rc::Random(1));
  lucky::Matrix input{4000, 4000, std::vector<std::int64_t>(4000 * 4000)};
  for (std::int64_t& value : input.values) value = dice.between(-1'000'000'000, 1'000'000'000);
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(
        solve ? std::ssize(all_results(input))
              : std::accumulate(input.values.begin(), input.values.end(), std::int64_t{0}));
    benchmark::ClobberMemory();
  }
}

BENCHMARK_CAPTURE(matrix, all_results, true);
BENCHMARK_CAPTURE(matrix, read, false);

}  // namespace
