#include "harness/generate/graphs.hpp"

#include <unordered_set>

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
    edges.insert(edges.end(), free.begin(), free.end());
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

}  // namespace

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

}  // namespace crosscheck
