#include "harness/description/generate/graph_shapes.hpp"

#include <cmath>
#include <unordered_set>

#include "crosscheck/dice.hpp"
#include "harness/description/structures/graphs.hpp"
#include "harness/description/structures/structures.hpp"

namespace crosscheck {
namespace {

// The lower place comes first, so links never form a directed cycle.
struct Link {
  std::int64_t low;
  std::int64_t high;
  std::optional<std::int64_t> weight = {};
};

// A shape may draw more or fewer links than `count`.
struct Sketch {
  std::int64_t places;
  std::int64_t count;
  std::int64_t heaviest;
  Dice& dice;
  std::vector<Link> links = {};

  void hang(const auto& parent_of) {
    for (std::int64_t place = 1; place < places; ++place)
      links.push_back({parent_of(place), place});
  }
};

std::int64_t root_of(std::int64_t number) {
  return std::max<std::int64_t>(1, std::llround(std::sqrt(static_cast<double>(number))));
}

void path(Sketch& it) {
  it.hang([](std::int64_t place) { return place - 1; });
}
void star(Sketch& it) {
  it.hang([](std::int64_t) { return std::int64_t{0}; });
}
void caterpillar(Sketch& it) {
  it.hang([](std::int64_t place) { return (place - 1) / 2 * 2; });
}
void binary(Sketch& it) {
  it.hang([](std::int64_t place) { return (place - 1) / 2; });
}
void broom(Sketch& it) {
  it.hang([&](std::int64_t place) { return std::min(place - 1, it.places / 2); });
}

void spider(Sketch& it) {
  const std::int64_t leg = root_of(it.places);
  it.hang([&](std::int64_t place) { return (place - 1) % leg == 0 ? 0 : place - 1; });
}

// Parts of equal size are joined, round after round.
void merges(Sketch& it) {
  for (std::int64_t size = 1; size < it.places; size *= 2) {
    for (std::int64_t place = 0; place + size < it.places; place += 2 * size)
      it.links.push_back({place, place + size});
  }
}

void complete(Sketch& it) {
  for (std::int64_t high = 1; high < it.places && std::ssize(it.links) < it.count; ++high) {
    for (std::int64_t low = 0; low < high; ++low) it.links.push_back({low, high});
  }
}

void lattice(Sketch& it, std::int64_t width, bool weighted) {
  for (std::int64_t place = 1; place < it.places; ++place) {
    if (place % width != 0)
      it.links.push_back(
          {place - 1, place, weighted ? std::optional<std::int64_t>(1) : std::nullopt});
    if (place >= width)
      it.links.push_back(
          {place - width, place,
           weighted ? std::optional(it.dice.between(1, std::max<std::int64_t>(1, it.heaviest)))
                    : std::nullopt});
  }
}

void grid(Sketch& it) { lattice(it, root_of(std::min(it.places, it.count / 2 + 1)), false); }

// In the next two, ways with more edges are lighter, so a search by a plain queue improves each
// distance many times. The first is a narrow grid that is cheap to cross.
void strip(Sketch& it) { lattice(it, 8, true); }

// A path of light edges, with a heavy short cut from its start to every place, the farthest first.
void fan(Sketch& it) {
  const std::int64_t last = std::min(it.places - 1, it.count / 2 + 1);
  for (std::int64_t place = last; place > 0; --place) it.links.push_back({0, place, 2 * place});
  for (std::int64_t place = 2; place <= last; ++place) it.links.push_back({place - 1, place, 1});
}

// Each way to a hub is found later and is lighter than the last, and many edges leave the hub. A
// search by a heap that keeps its stale entries follows them all each time.
void funnel(Sketch& it) {
  const std::int64_t hub = std::min(it.places / 2, it.count / 3);
  for (std::int64_t place = hub + 1; place < std::min(it.places, 2 * hub + 2); ++place)
    it.links.push_back({hub, place, it.heaviest});
  for (std::int64_t place = 1; place < hub; ++place) {
    it.links.push_back({0, place, place});
    it.links.push_back({place, hub, 2 * (hub - place)});
  }
}

// As intervals, nearly all of the range. They differ, so that no cache of answers helps.
void widest(Sketch& it) {
  const std::int64_t margin = std::min(root_of(it.count), it.places / 8 + 1);
  for (std::int64_t i = 0; i < it.count && it.places > 1; ++i)
    it.links.push_back({i % margin, it.places - 1 - i / margin % margin});
}

struct NamedShape {
  const char* name;
  void (*draw)(Sketch&);
};

constexpr std::array kGraphShapes{NamedShape{"", nullptr},
                                  NamedShape{"path", path},
                                  NamedShape{"star", star},
                                  NamedShape{"caterpillar", caterpillar},
                                  NamedShape{"binary tree", binary},
                                  NamedShape{"broom", broom},
                                  NamedShape{"spider", spider},
                                  NamedShape{"even merges", merges},
                                  NamedShape{"complete graph", complete},
                                  NamedShape{"grid", grid},
                                  NamedShape{"weighted strip", strip},
                                  NamedShape{"weighted fan", fan},
                                  NamedShape{"weighted funnel", funnel},
                                  NamedShape{"widest intervals", widest}};
static_assert(kGraphShapes.size() == static_cast<std::size_t>(GraphShape::Widest) + 1);

// Exactly `count` links that keep the plan. Those that are added spoil the shape least: the same
// links again, or else links between places that are close.
std::vector<Link> fitted(const Sketch& sketch, const GraphPlan& plan) {
  std::vector<Link> links;
  Components parts(sketch.places);
  std::unordered_set<std::int64_t> used;
  std::int64_t spare = sketch.count - (plan.spanning ? sketch.places - 1 : 0);
  const auto add = [&](const Link& link) {
    const bool joins = plan.spanning && parts.join(link.low, link.high);
    if (!joins && spare <= 0) return;
    if (!plan.repeats && !used.insert(link.low * sketch.places + link.high).second) return;
    spare -= joins ? 0 : 1;
    links.push_back(link);
  };
  for (const Link& link : sketch.links) add(link);
  for (std::int64_t place = 1; plan.spanning && place < sketch.places; ++place) {
    if (parts.find(place) != 0) add({place - 1, place});
  }
  for (std::int64_t gap = 1; !plan.repeats && gap < sketch.places && spare > 0; ++gap) {
    for (std::int64_t place = gap; place < sketch.places; ++place) add({place - gap, place});
  }
  if (links.empty()) links.push_back({0, sketch.places - 1});
  for (std::size_t again = 0; std::ssize(links) < sketch.count; ++again)
    links.push_back(Link(links[again]));
  return links;
}

bool are_ends(const Spec& spec, Id u, Id v) {
  const Format& format = spec.format();
  const Id axis = format.axis_of(u);
  const auto is_label = [&](Id variable) {
    return format.variables[variable].kind == VariableKind::Number &&
           format.variables[variable].decimals == 0 && !spec.facts(variable).counts;
  };
  if (axis == 0 || format.axis_of(v) != axis || !is_label(u) || !is_label(v) ||
      magnitude(spec.facts(u).range.hi - spec.facts(v).range.hi) > 1)
    return false;
  return std::ranges::any_of(spec.relations(), [&](const Rule& rule) {
    if (rule.condition.op != Op::AtMost) return false;
    const Id low = shifted_variable(rule.condition.args[0]);
    const Id high = shifted_variable(rule.condition.args[1]);
    return (low == u || low == v) && high != kNone &&
           format.depth(format.axis_of(high)) < format.depth(axis);
  });
}

}  // namespace

const char* name_of(GraphShape shape) {
  return kGraphShapes.at(static_cast<std::size_t>(shape)).name;
}

EdgeLists::EdgeLists(const Spec& spec, const VariablePlans& plan) {
  const Format& format = spec.format();
  for (Id u = 0; u < plan.size(); ++u) {
    if (plan[u].graph.rule != nullptr) {
      graphs_.push_back(plan[u].graph);
    } else if (u + 1 < plan.size() && plan[u + 1].graph.rule == nullptr &&
               are_ends(spec, u, u + 1)) {
      graphs_.push_back(
          {&guessed_.emplace_back(Expr{.op = Op::Structure,
                                       .structure = &kSimple,
                                       .axis = format.variables[u].cover,
                                       .over = format.axis_of(u),
                                       .args = {format.read(u), format.read(u + 1)}})});
      heed_relations(spec, graphs_.back());
    } else {
      continue;
    }
    graphs_.back().repeats &= plan[u].guards.empty();
    ++u;
  }
}

bool EdgeLists::has_intervals() const {
  return std::ranges::any_of(
      graphs_, [](const GraphPlan& graph) { return graph.order != 0 && graph.loops; });
}

bool EdgeLists::wish(const Construction& made, Id variable, EdgeShape chosen) const {
  const auto graph = std::ranges::find(graphs_, variable, [](const GraphPlan& one) {
    return std::min(edge_from(*one.rule), edge_to(*one.rule));
  });
  if (chosen.shape == GraphShape::None || graph == graphs_.end()) return false;
  // Pairs that follow a graph, and promise no structure, are likely queries. They span it, or are
  // columns like any other.
  if (graph != graphs_.begin() &&
      std::ranges::any_of(guessed_, [&](const Expr& one) { return &one == graph->rule; })) {
    if (chosen.backwards) return false;
    chosen.shape = GraphShape::Widest;
  }
  const Format& format = made.spec.format();
  const Id next = std::max(edge_from(*graph->rule), edge_to(*graph->rule)) + 1;
  const bool weighted = next < format.variables.size() &&
                        format.axis_of(next) == graph->rule->over && !made.spec.facts(next).counts;
  wish_for_edges(made, *graph, [&](Interval labels, std::size_t count) {
    const auto edges = static_cast<std::int64_t>(count);
    Sketch sketch{kInt64.clamp(std::clamp<Wide>(labels.width(), 1, edges + 1)), edges,
                  weighted ? kInt64.clamp(made.spec.facts(next).range.hi) : 1, *made.dice};
    kGraphShapes.at(static_cast<std::size_t>(chosen.shape)).draw(sketch);
    std::vector<Link> links = fitted(sketch, *graph);
    Column names(sketch.places);
    std::ranges::iota(names, kInt64.clamp(labels.lo));
    names.back() = kInt64.clamp(labels.hi);
    if (chosen.backwards) std::reverse(links.begin(), links.end());
    if (chosen.shuffled) {
      made.dice->shuffle(names);
      made.dice->shuffle(links);
    }
    std::vector<Edge> named;
    named.reserve(count);
    for (const Link& link : links) {
      Edge edge{names[link.low], names[link.high]};
      if (graph->order == 0 ? chosen.flipped : (edge.first > edge.second) == (graph->order > 0))
        std::swap(edge.first, edge.second);
      named.push_back(edge);
      if (weighted) made.wishes[next].push_back(link.weight);
    }
    return named;
  });
  return true;
}

}  // namespace crosscheck
