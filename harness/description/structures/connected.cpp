// connected(n, u, v): the edges connect n vertices.
#include "harness/description/structures/graphs.hpp"

namespace crosscheck {
namespace {

std::optional<Flaw> check_connected(const Group& group) { return check_spanning(group, true); }

void plan_connected(const Spec& spec, const Expr& rule, VariablePlans& plan) {
  plan_graph(spec, rule, plan).spanning = true;
}

void imply_connected(Implied& implied) { imply_spanning(implied, Op::AtMost); }

}  // namespace

const Structure kConnected{"connected", Arguments::VerticesAndEdges, check_connected,
                           plan_connected, imply_connected};

}  // namespace crosscheck
