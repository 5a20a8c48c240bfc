// Builds edge lists directly: paths, stars, and random trees, with sparse or dense extra edges.
#pragma once

#include "crosscheck/dice.hpp"
#include "harness/generate/plan.hpp"

namespace crosscheck {

using Edge = std::pair<std::int64_t, std::int64_t>;

// Exactly `count` edges on the given labels, which keep the plan if any can.
std::vector<Edge> build_graph(Dice& dice, const GraphPlan& plan, Interval labels,
                              std::size_t count);

}  // namespace crosscheck
