// acyclic(u, v): a directed graph with no cycle.
#include "harness/description/structures/graphs.hpp"

namespace crosscheck {
namespace {

// Peels off vertices that no edge enters. Edges that are left lie on or behind a cycle.
std::optional<Flaw> check_acyclic(const Group& group) {
  std::vector<Edge> edges;
  Column targets;
  for (Row row = group.rows.begin; row < group.rows.end; ++row) {
    edges.push_back(edge_at(group, row));
    targets.push_back(edges.back().second);
  }
  std::sort(edges.begin(), edges.end());
  std::sort(targets.begin(), targets.end());
  std::vector<Row> peeled(targets.size());
  Column ready;
  for (std::size_t i = 0; i < edges.size(); ++i) {
    const bool first = i == 0 || edges[i - 1].first != edges[i].first;
    if (first && !std::binary_search(targets.begin(), targets.end(), edges[i].first))
      ready.push_back(edges[i].first);
  }
  std::size_t left = edges.size();
  while (!ready.empty()) {
    const std::int64_t vertex = ready.back();
    ready.pop_back();
    auto out =
        std::lower_bound(edges.begin(), edges.end(), std::pair(vertex, kInt64.clamp(-kInfinity)));
    for (; out != edges.end() && out->first == vertex; ++out, --left) {
      const auto [first, last] = std::equal_range(targets.begin(), targets.end(), out->second);
      if (++peeled[first - targets.begin()] == last - first) ready.push_back(out->second);
    }
  }
  return left > 0 ? std::optional(Flaw{{}, "the graph has a cycle"}) : std::nullopt;
}

void plan_acyclic(const Spec& spec, const Expr& rule, VariablePlans& plan) {
  plan_graph(spec, rule, plan).acyclic = true;
}

}  // namespace

const Structure kAcyclic{"acyclic", Arguments::Edges, check_acyclic, plan_acyclic, imply_no_loops};

}  // namespace crosscheck
