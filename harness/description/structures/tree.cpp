// tree(n, u, v): the edges connect n vertices, with no cycle.
#include "harness/description/structures/graphs.hpp"

namespace crosscheck {
namespace {

std::optional<Flaw> check_tree(const Group& group) { return check_spanning(group, false); }

void plan_tree(const Spec& spec, const Expr& rule, VariablePlans& plan) {
  plan_graph(spec, rule, plan).spanning = true;
}

void imply_tree(Implied& implied) {
  imply_no_loops(implied);
  imply_spanning(implied, Op::Equal);
}

}  // namespace

const Structure kTree{"tree", Arguments::VerticesAndEdges, check_tree, plan_tree, imply_tree};

}  // namespace crosscheck
