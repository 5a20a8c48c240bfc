#include "harness/description/structures/graphs.hpp"

#include <unordered_set>

#include "crosscheck/dice.hpp"

namespace crosscheck {
namespace {

// Edges join places 0, 1, ... with the lower place first, so they never form a directed cycle.
void add_tree(Dice& dice, std::int64_t places, std::size_t count, std::vector<Edge>& edges) {
  const std::uint64_t shape = dice.below(8);
  for (std::int64_t place = 1; place < places && edges.size() < count; ++place) {
    const std::array<std::int64_t, 6> parents{
        place - 1,                                                       // A path.
        0,                                                               // A star.
        (place - 1) / 2,                                                 // A binary tree.
        (place - 1) / 2 * 2,                                             // A caterpillar.
        std::min(place - 1, places / 2),                                 // A broom.
        dice.between(std::max<std::int64_t>(0, place - 3), place - 1)};  // Deep, with twigs.
    edges.emplace_back(shape < parents.size() ? parents[shape] : dice.between(0, place - 1), place);
  }
}

void add_extra(Dice& dice, const GraphPlan& plan, std::int64_t places, std::size_t count,
               std::vector<Edge>& edges) {
  const bool unique = !plan.repeats || dice.chance(50);
  std::unordered_set<std::int64_t> used;
  const auto is_new = [&](Edge edge) {
    return used.insert(edge.first * places + edge.second).second;
  };
  for (const Edge& edge : edges) is_new(edge);
  const bool dense = static_cast<std::size_t>(places * (places - 1) / 2) < 2 * count;
  if (unique && dense) {
    std::vector<Edge> free;
    for (std::int64_t high = 1; high < places; ++high) {
      for (std::int64_t low = 0; low < high; ++low) {
        if (is_new({low, high})) free.emplace_back(low, high);
      }
    }
    dice.shuffle(free);
    free.resize(std::min(free.size(), count - edges.size()));
    edges.append_range(free);
  }
  while (edges.size() < count) {
    Edge edge{dice.between(0, places - 1), dice.between(0, places - 1)};
    if (edge.first > edge.second) std::swap(edge.first, edge.second);
    if (edge.first == edge.second && !plan.loops && places > 1) continue;
    if (!unique || dense || is_new(edge)) edges.push_back(edge);
  }
}

// How many of the labels to use. Fewer make the graph denser.
std::int64_t draw_places(Dice& dice, const GraphPlan& plan, Interval labels, std::size_t count) {
  const Wide most = std::clamp<Wide>(labels.width(), 1, 2 * count + 1);
  if (plan.spanning || dice.chance(70)) return kInt64.clamp(most);
  const Wide least = first_where(
      2, most, [&](Wide places) { return places * (places - 1) / 2 >= static_cast<Wide>(count); });
  return dice.between(kInt64.clamp(std::min(least, most)), kInt64.clamp(most));
}

// Exactly `count` edges on the given labels, which keep the plan if any can.
std::vector<Edge> build_graph(Dice& dice, const GraphPlan& plan, Interval labels,
                              std::size_t count) {
  const std::int64_t places = draw_places(dice, plan, labels, count);
  std::vector<Edge> edges;
  if (plan.spanning || dice.chance(40)) add_tree(dice, places, count, edges);
  if (edges.size() < count) add_extra(dice, plan, places, count, edges);

  Column names;
  const Wide stride = dice.chance(50) ? 1 : std::max<Wide>(1, labels.width() / places);
  const Wide first = dice.chance(50) ? labels.lo : labels.hi - stride * (places - 1);
  for (std::int64_t place = 0; place < places; ++place)
    names.push_back(kInt64.clamp(first + stride * place));
  if (dice.chance(20)) std::reverse(names.begin(), names.end());
  if (dice.chance(60)) dice.shuffle(names);
  if (dice.chance(60)) dice.shuffle(edges);
  const bool flip = !plan.acyclic && dice.chance(70);
  for (auto& [u, v] : edges) {
    u = names[u];
    v = names[v];
    if (plan.order == 0 ? flip && dice.chance(50) : (u > v) == (plan.order > 0)) std::swap(u, v);
  }
  return edges;
}

}  // namespace

void wish_for_edges(const Construction& made, const GraphPlan& graph,
                    const std::function<std::vector<Edge>(Interval, std::size_t)>& make) {
  const Format& format = made.spec.format();
  const Expr& rule = *graph.rule;
  const Id u = edge_from(rule);
  const Id v = edge_to(rule);
  const Id variable = std::min(u, v);
  made.wishes[u].clear();
  made.wishes[v].clear();
  for_each_row(format, made.input, rule.axis, [&](const Cursor& group) {
    const Rows rows =
        rows_under(format, made.input, rule.over, rule.axis, group[format.depth(rule.axis)]);
    if (rows.size() == 0) return true;
    const Cursor first = cursor_at(format, made.input, rule.over, rows.begin);
    Interval labels = made.narrower.foresee(u, variable, rule.over, first) |
                      made.narrower.foresee(v, variable, rule.over, first);
    if (graph.spanning && rule.args[0].needs <= variable) {
      labels = {
          rule.value,
          rule.value + Evaluator(format, made.input).value(rule.args[0], group).value_or(1) - 1};
    }
    for (const auto& [from, to] : make(labels, rows.size())) {
      made.wishes[u].emplace_back(from);
      made.wishes[v].emplace_back(to);
    }
    return true;
  });
}

void heed_relations(const Spec& spec, GraphPlan& graph) {
  const Id u = edge_from(*graph.rule);
  const Id v = edge_to(*graph.rule);
  for (const Rule& relation : spec.relations()) {
    const Expr& condition = relation.condition;
    if (condition.op != Op::AtMost && condition.op != Op::Unequal) continue;
    const Id left = shifted_variable(condition.args[0]);
    const Id right = shifted_variable(condition.args[1]);
    if (std::minmax(left, right) != std::minmax(u, v)) continue;
    if (condition.op == Op::AtMost) graph.order = left == u ? 1 : -1;
    graph.loops &= condition.op == Op::AtMost && condition.args[0].op == Op::Variable;
  }
}

GraphPlan& plan_graph(const Spec& spec, const Expr& rule, VariablePlans& plan) {
  const Id u = edge_from(rule);
  const Id v = edge_to(rule);
  VariablePlan& first = plan[std::min(u, v)];
  GraphPlan& graph = first.graph;
  if (graph.rule == nullptr || rule.structure->arguments == Arguments::VerticesAndEdges)
    graph.rule = &rule;
  first.propose = [&first](const Construction& made) {
    GraphPlan wanted = first.graph;
    wanted.repeats &= first.guards.empty();  // As with distinct(u, v).
    wish_for_edges(made, wanted, [&](Interval labels, std::size_t count) {
      return build_graph(*made.dice, wanted, labels, count);
    });
  };
  heed_relations(spec, graph);

  return graph;
}

void imply_no_loops(Implied& implied) {
  implied.require(Op::Unequal, implied.format.read(edge_from(implied.rule)),
                  implied.rule.args.back());
}

}  // namespace crosscheck
