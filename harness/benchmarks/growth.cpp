// How parsing, generating and validating grow with the number of values.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "harness/description/constraints/read.hpp"
#include "harness/description/generate/generator.hpp"

namespace crosscheck {
namespace {

// A distinct array and a tree, with about as many values in all as the benchmark's argument.
struct Sample {
  explicit Sample(const benchmark::State& state)
      : problem{parse_manifest(fmt::format(R"toml(input = "n\na[n]\nrepeat n - 1 {{\nu v\n}}"
                                           constraints = ["n == {}", "1 <= a <= 10^9", "distinct(a)", "tree(n, u, v)"])toml",
                                           state.range(0) / 3),
                               "")},
        spec(problem.manifest.profiles[0].spec),
        generator(problem, spec) {}

  Case draw() {
    Dice dice(rc::Random(1));
    return generator.fresh(dice, 1);
  }

  LoadedProblem problem;
  const Spec& spec;
  Generator generator;
};

void generate(benchmark::State& state) {
  Sample sample(state);
  while (state.KeepRunning()) benchmark::DoNotOptimize(sample.draw());
}

void parse(benchmark::State& state) {
  Sample sample(state);
  const std::string text = sample.draw().text();
  while (state.KeepRunning()) benchmark::DoNotOptimize(read_input(sample.spec, text, ""));
}

void validate(benchmark::State& state) {
  Sample sample(state);
  const Case made = sample.draw();
  while (state.KeepRunning()) benchmark::DoNotOptimize(sample.spec.admits(made.input()));
}

BENCHMARK(generate)->Arg(100'000)->Arg(1'000'000);
BENCHMARK(parse)->Arg(100'000)->Arg(1'000'000);
BENCHMARK(validate)->Arg(100'000)->Arg(1'000'000);

}  // namespace
}  // namespace crosscheck
