// Explains a timeout by running the solver on smaller inputs of the same shape.
#include <cmath>

#include "harness/check/findings/shrinking.hpp"
#include "harness/core/support/clock.hpp"
#include "harness/core/support/text.hpp"
#include "harness/description/generate/recipes.hpp"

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

// The median of the three smallest sizes, unless the work shows in those already.
double start_up_of(const std::vector<Rung>& rungs) {
  std::vector<double> first;
  for (const Rung& rung : std::span(rungs).first(std::min<std::size_t>(3, rungs.size())))
    first.push_back(rung.timing.seconds);
  std::ranges::sort(first);
  return std::min(first[(first.size() - 1) / 2], 1.5 * first[0]);
}

std::string growth_of(double exponent) {
  return exponent < kSuperlinear ? "about n, or n log n"
         : exponent < 1.65       ? "about n√n"
         : exponent < 2.5        ? "about n²"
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
  // Returns false if the solver ran out of time.
  const auto climb_to = [&](std::int64_t scale) {
    const std::optional<Case> input = now() < end ? resize(scale) : std::nullopt;
    if (!input) return true;
    Trial trial{*input};
    const Observation seen =
        tester.test(trial, solver, {.start = Start::Fresh, .confirm = 0, .check_answer = false});
    if (!is_in(seen.verdict, kJudged & ~kFailures)) return seen.verdict != Verdict::Timeout;
    if (slowness.sample.empty() &&
        (scale >= kSampleScale || volume(input->input()) > 4 * kSampleScale))
      slowness.sample = input->text();
    if (rungs.empty() || scale > rungs.back().scale) hottest.look(*input, scale);
    rungs.insert(std::ranges::lower_bound(rungs, scale, {}, &Rung::scale),
                 {scale, {sizes_of(scope, input->input()), seen.cost.seconds}});
    return true;
  };
  const auto net = [&](const Rung& rung) { return rung.timing.seconds - start_up_of(rungs); };
  // The time to start varies from run to run, and must not be mistaken for work.
  const auto is_measurable = [&](const Rung& rung) {
    return net(rung) > std::max(kMeasurable, start_up_of(rungs) / 2);
  };
  for (const std::int64_t scale : scales_below(scale_of(scope, failing))) {
    if (!climb_to(scale) || (rungs.size() > 1 && is_measurable(rungs[rungs.size() - 2]) &&
                             net(rungs.back()) > std::min(limit / 5, kEnough)))
      break;
  }
  if (rungs.size() < 2 || net(rungs.back()) < std::max(kMeasurable, std::min(limit / 40, kEnough)))
    return std::nullopt;
  if (const Rung& below = rungs[rungs.size() - 2];
      !is_measurable(below) && rungs.back().scale * 2 / 3 > below.scale)
    climb_to(rungs.back().scale * 2 / 3);

  // Over one doubling or more, since noise and caches bend a short step. Smaller sizes than that
  // would show the program's lesser loops.
  std::size_t first = rungs.size() - 2;
  const auto can_go_lower = [&] { return first > 0 && is_measurable(rungs[first - 1]); };
  while (can_go_lower() && 2 * rungs[first].scale > rungs.back().scale) --first;
  const double exponent =
      std::log(net(rungs.back()) / std::max(net(rungs[first]), kMeasurable / 4)) /
      std::log(static_cast<double>(rungs.back().scale) / static_cast<double>(rungs[first].scale));
  while (can_go_lower() && rungs.size() - first < kTimingsShown) --first;
  for (const Rung& rung : std::span(rungs).last(std::min(kTimingsShown, rungs.size() - first)))
    slowness.timings.push_back(rung.timing);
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
