// simple(u, v): an undirected graph with no loop and no repeated edge.
#include "harness/core/support/hash.hpp"
#include "harness/description/structures/graphs.hpp"
#include "harness/description/structures/repeats.hpp"

namespace crosscheck {
namespace {

std::optional<Flaw> check_simple(const Group& group) {
  const auto ends = [&](Row row) {
    const auto [u, v] = edge_at(group, row);
    return std::array{std::min(u, v), std::max(u, v)};
  };
  Repeats repeats(group.rows.size(), [&](const auto& visit) {
    for (Row row = group.rows.begin; row < group.rows.end; ++row) visit(hash_values(ends(row)));
  });
  for (Row row = group.rows.begin; row < group.rows.end; ++row) {
    const auto pair = ends(row);
    if (pair[0] == pair[1]) return Flaw{row, "is a loop"};
    if (repeats.seen_before(hash_values(pair), row, [&](Row other) { return ends(other) == pair; }))
      return Flaw{row, "repeats an earlier edge"};
  }
  return std::nullopt;
}

void plan_simple(const Spec& spec, const Expr& rule, VariablePlans& plan) {
  plan_graph(spec, rule, plan).repeats = false;
}

// On k vertices there are at most k (k - 1) / 2 edges.
void imply_simple(Implied& implied) {
  imply_no_loops(implied);
  const Expr k = implied.width(implied.rule.args);
  const Expr twice =
      implied.of(Arithmetic::Multiply, k, implied.of(Arithmetic::Subtract, k, constant(1)));
  if (implied.is_uniform(implied.rows))
    implied.require(Op::AtMost, implied.rows, implied.of(Arithmetic::Divide, twice, constant(2)));
}

}  // namespace

const Structure kSimple{"simple", Arguments::Edges, check_simple, plan_simple, imply_simple};

}  // namespace crosscheck
