// What the graph structures share. Between them they fill in one plan for a pair of edge ends, from
// which edge lists are built directly: paths, stars and other trees, with sparse or dense extras.
#pragma once

#include <numeric>

#include "harness/description/structures/structures.hpp"

namespace crosscheck {

using Edge = std::pair<std::int64_t, std::int64_t>;

inline Edge edge_at(const Group& group, Row row) {
  return {group.input.columns[edge_from(group.rule)][row],
          group.input.columns[edge_to(group.rule)][row]};
}

// The plan for the rule's edges, for the caller to add its own demands to.
GraphPlan& plan_graph(const Spec& spec, const Expr& rule, VariablePlans& plan);

// Adds what the comparisons between the two ends say: their order, and whether they may be equal.
void heed_relations(const Spec& spec, GraphPlan& graph);

// Wishes for the edges that `make` gives, for each group of rows. It must give exactly `count`.
void wish_for_edges(
    const Construction& made, const GraphPlan& graph,
    const std::function<std::vector<Edge>(Interval labels, std::size_t count)>& make);

void imply_no_loops(Implied& implied);

// Union-find over 0..size-1. A component is named by its least member.
class Components {
 public:
  explicit Components(std::size_t size) : parent_(size) { std::ranges::iota(parent_, 0); }

  // Starts to fetch a vertex that will soon be wanted.
  void expect(std::size_t vertex) const {
    if (vertex < parent_.size()) __builtin_prefetch(&parent_[vertex]);
  }

  std::size_t find(std::size_t vertex) {
    while (parent_[vertex] != vertex) vertex = parent_[vertex] = parent_[parent_[vertex]];
    return vertex;
  }

  // Returns whether the two were apart.
  bool join(std::size_t a, std::size_t b) {
    a = find(a);
    b = find(b);
    parent_[std::max(a, b)] = static_cast<Row>(std::min(a, b));
    return a != b;
  }

 private:
  std::vector<Row> parent_;
};

}  // namespace crosscheck
