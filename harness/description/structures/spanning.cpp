// connected(n, u, v): the edges connect n vertices. tree(n, u, v): they do so with no cycle.
#include "harness/description/structures/graphs.hpp"

namespace crosscheck {
namespace {

constexpr Row kAhead = 16;

template <bool kMayCycle>
std::optional<Flaw> check_spanning(const Group& group) {
  Wide parts = group.number(group.rule.args[0], group.cursor);
  if (parts > Wide{group.rows.size()} + 1)
    return Flaw{{}, "there are too few edges to connect the vertices"};
  const Interval labels{group.rule.value, group.rule.value + parts - 1};
  Components components(static_cast<std::size_t>(labels.width()));
  for (Row row = group.rows.begin; row < group.rows.end; ++row) {
    if (row + kAhead < group.rows.end) {
      const Edge later = edge_at(group, row + kAhead);
      for (const std::int64_t end : {later.first, later.second})
        components.expect(static_cast<std::size_t>(end - labels.lo));
    }
    const auto [u, v] = edge_at(group, row);
    if (!labels.has(u) || !labels.has(v)) return Flaw{row, "names a vertex that does not exist"};
    const bool joined = components.join(static_cast<std::size_t>(u - labels.lo),
                                        static_cast<std::size_t>(v - labels.lo));
    if (!joined && !kMayCycle) return Flaw{row, "closes a cycle"};
    parts -= joined ? 1 : 0;
  }
  return parts > 1 ? std::optional(Flaw{{}, "the graph is not connected"}) : std::nullopt;
}

void plan_spanning(const Spec& spec, const Expr& rule, VariablePlans& plan) {
  plan_graph(spec, rule, plan).spanning = true;
}

template <bool kMayCycle>
void imply_spanning(Implied& implied) {
  if (!kMayCycle) imply_no_loops(implied);
  const std::vector<Expr>& args = implied.rule.args;
  implied.require_label(args[1], args[0]);
  implied.require_label(args[2], args[0]);
  const Expr edges = implied.of(
      Arithmetic::Max, implied.of(Arithmetic::Subtract, args[0], constant(1)), constant(0));
  if (implied.is_uniform(implied.rows))
    implied.require(kMayCycle ? Op::AtMost : Op::Equal, edges, implied.rows);
}

}  // namespace

const Structure kConnected{"connected", Arguments::VerticesAndEdges, check_spanning<true>,
                           plan_spanning, imply_spanning<true>};
const Structure kTree{"tree", Arguments::VerticesAndEdges, check_spanning<false>, plan_spanning,
                      imply_spanning<false>};

}  // namespace crosscheck
