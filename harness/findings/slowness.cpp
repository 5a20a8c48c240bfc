#include "harness/findings/slowness.hpp"

#include <fmt/format.h>

#include <cmath>

#include "harness/generate/recipes.hpp"
#include "harness/support/clock.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

constexpr std::int64_t kSampleScale = 6;
constexpr double kMeasurable = 0.008;  // Seconds.
constexpr double kEnough = 0.4;
constexpr std::size_t kTimingsShown = 4;
constexpr double kSuperlinear = 1.4;

struct Rung {
  std::int64_t scale;
  Slowness::Timing timing;
};

// The smallest first. Steps are short where the scale is small, as time may double with each row.
std::vector<std::int64_t> scales_below(std::int64_t full) {
  std::vector<std::int64_t> scales;
  for (std::int64_t scale = full; (scale = full > 100 ? scale / 2 : scale * 7 / 8) > 1;)
    scales.insert(scales.begin(), scale);
  return scales;
}

std::string growth_of(double exponent) {
  return exponent < kSuperlinear ? "about n, or n log n"
         : exponent < 1.65       ? "about n√n"
         : exponent < 2.6        ? "about n²"
         : exponent < 3.5        ? "about n³"
         : exponent < 4.5        ? "about n⁴"
                                 : "faster than n⁴, and perhaps exponential";
}

// Keeps the lines' counts at the last two sizes whose traces were whole.
class Hottest {
 public:
  explicit Hottest(const Solver& solver) : tracer_(solver.tracer.get()) {}

  void look(const Case& input, std::int64_t scale) {
    const auto trace = tracer_ == nullptr || cut_ ? std::nullopt : tracer_->trace(input);
    cut_ = !trace || trace->cut;
    if (trace && (!cut_ || last_.hits.empty()))
      before_ = std::exchange(last_, {tracer_->line_hits(*trace), static_cast<double>(scale)});
  }

  // Where the time is spent in a library, no line of the source grows as the time does.
  void name(Slowness& slowness, bool superlinear) {
    std::uint64_t most = 0;
    for (const auto& [line, hits] : last_.hits) {
      const double expected =
          static_cast<double>(before_.hits[line]) * std::pow(last_.scale / before_.scale, 1.25);
      if (hits <= most || (superlinear && static_cast<double>(hits) < expected)) continue;
      most = hits;
      slowness.line = line;
      slowness.line_text = trim(tracer_->line(line));
    }
  }

 private:
  struct Counts {
    std::map<std::uint32_t, std::uint64_t> hits;
    double scale = 1;
  };

  Tracer* tracer_;
  Counts before_;
  Counts last_;
  bool cut_ = false;
};

}  // namespace

std::optional<Slowness> measure_slowness(const Spec& scope, Tester& tester, const Solver& solver,
                                         const Input& failing, const Resize& resize, double end) {
  const double limit = solver.limits.seconds;
  Slowness slowness;
  std::vector<Rung> rungs;
  Hottest hottest(solver);
  double least = limit;  // The time that it takes to start.
  for (const std::int64_t scale : scales_below(scale_of(scope, failing))) {
    const std::optional<Case> input = now() < end ? resize(scale) : std::nullopt;
    if (!input) continue;
    Trial trial{*input};
    const Observation seen =
        tester.test(trial, solver, {.start = Start::Fresh, .confirm = 0, .check_answer = false});
    if (seen.verdict == Verdict::Timeout) break;
    if (!is_in(seen.verdict, kJudged & ~kFailures)) continue;
    if (slowness.sample.empty() &&
        (scale >= kSampleScale || volume(input->input()) > 4 * kSampleScale))
      slowness.sample = input->text();
    hottest.look(*input, scale);
    least = std::min(least, seen.cost.seconds);
    rungs.push_back({scale, {sizes_of(scope, input->input()), seen.cost.seconds}});
    if (rungs.size() > 1 && rungs[rungs.size() - 2].timing.seconds - least > kMeasurable &&
        seen.cost.seconds - least > std::min(limit / 5, kEnough))
      break;
  }
  if (rungs.size() < 2 ||
      rungs.back().timing.seconds - least < std::max(kMeasurable, std::min(limit / 40, kEnough)))
    return std::nullopt;

  // Over as many sizes as took a measurable time, since noise and caches bend any one step.
  std::size_t first = rungs.size() - 2;
  while (first > 0 && rungs.size() - first < kTimingsShown &&
         rungs[first - 1].timing.seconds - least > kMeasurable)
    --first;
  for (const Rung& rung : std::span(rungs).subspan(first)) slowness.timings.push_back(rung.timing);
  const Rung& before = rungs[first];
  const double exponent =
      std::log((rungs.back().timing.seconds - least) /
               std::max(before.timing.seconds - least, kMeasurable / 4)) /
      std::log(static_cast<double>(rungs.back().scale) / static_cast<double>(before.scale));
  slowness.growth = growth_of(exponent);
  hottest.name(slowness, exponent > kSuperlinear);
  return slowness;
}

Slowness stuck_on(const Solver& solver, const Case& input, bool hangs) {
  Slowness slowness{.hangs = hangs};
  Hottest hottest(solver);
  hottest.look(input, 1);
  hottest.name(slowness, false);
  return slowness;
}

}  // namespace crosscheck
