// Edge lists of a chosen shape, at any size.
#pragma once

#include <deque>

#include "harness/description/constraints/plan.hpp"
#include "harness/description/generate/recipe.hpp"

namespace crosscheck {

const char* name_of(GraphShape shape);

// The pairs of variables that can be taken for the ends of edges: those that a graph structure
// names, and neighbours that one outer variable bounds, as in 1 <= u, v <= n.
class EdgeLists {
 public:
  EdgeLists(const Spec& spec, const VariablePlans& plan);
  EdgeLists(const EdgeLists&) = delete;

  bool empty() const { return graphs_.empty(); }
  // Whether some pair is an interval, as in l <= r, more likely than an edge.
  bool has_intervals() const;

  // Returns whether the variable is the earlier of two ends. It may wish for their weights too.
  bool wish(const Construction& made, Id variable, EdgeShape chosen) const;

 private:
  std::deque<Expr> guessed_;
  std::vector<GraphPlan> graphs_;
};

}  // namespace crosscheck
