// For failures that rest on an exact sum, which removing any row would spoil.

#include "harness/check/search/input_steering.hpp"
#include "harness/check/shrink/passes.hpp"
#include "harness/description/constraints/counts.hpp"
#include "harness/description/input/edit.hpp"

namespace crosscheck {
namespace {

constexpr int kRuns = 24;
constexpr int kMostSites = 3;

bool restore(Shrinker& shrinker, Dice& dice, const Input& smaller) {
  const auto tracer = [&](const Input& input) {
    shrinker.check_time();
    return shrinker.tracer()->trace(Case(shrinker.problem(), input));
  };
  const std::optional<Trace> failing = tracer(shrinker.best());
  const std::optional<Trace> trace = tracer(smaller);
  if (!failing || !trace) return false;
  int tried = 0;
  for (const Site& site : trace->sites) {
    const Site* before = failing->find(site.id);
    if (before == nullptr || before->equal == 0 || site.equal > 0 || site.distance == 0 ||
        shrinker.tracer()->is_in_library(site) || ++tried > kMostSites)
      continue;
    InputSteering steering(shrinker.generator().builder(), dice, tracer, kRuns);
    steering.keeps_sizes = true;
    const std::optional<Direction> direction = steering.draw_direction(smaller);
    if (!direction) return false;
    for (Input& input : steering.solve({0, smaller, *trace}, site.id, direction, std::nullopt)) {
      if (shrinker.consider(std::move(input))) return true;
    }
  }
  return false;
}

}  // namespace

void rebalance(Shrinker& shrinker) {
  if (shrinker.tracer() == nullptr || shrinker.is_large() ||
      shrinker.rebalanced_at == shrinker.size().tokens)
    return;
  const Format& format = shrinker.format();
  Dice dice{rc::Random()};
  for (Id axis = 1; axis < format.axes.size(); ++axis) {
    if (format.axes[axis].branch) continue;
    for (Row count = (shrinker.best().rows(axis) + 1) / 2;
         count > 0 && shrinker.best().rows(axis) > 1;) {
      const auto drops = [&](bool from_end) {
        std::vector<Row> rows = all_rows(shrinker.best(), axis);
        const auto first = from_end ? rows.end() - count : rows.begin();
        rows.erase(first, first + count);
        Input draft = shrinker.best();
        select_rows(format, draft, axis, rows);
        recount(format, draft, axis);
        const auto smaller = shrinker.generator().builder().repair(std::move(draft));
        return smaller && restore(shrinker, dice, *smaller);
      };
      count =
          drops(true) || drops(false) ? std::min(count, shrinker.best().rows(axis) / 2) : count / 2;
    }
  }
  shrinker.rebalanced_at = shrinker.size().tokens;
}

}  // namespace crosscheck
