// Which rules each variable must mind while its column is filled.
#pragma once

#include "harness/format/spec.hpp"

namespace crosscheck {

// An aggregate in a rule, such as the sum in sum(n) <= 1000.
struct Total {
  const Rule* rule;
  const Expr* aggregate;
};

// All that the rules say about one pair of edge ends.
struct GraphPlan {
  const Expr* structure = nullptr;  // The one that names the vertices, if any does.
  bool spanning = false;
  bool acyclic = false;
  bool loops = true;
  bool repeats = true;
  int order = 0;  // 1 if u <= v is required, and -1 for v <= u.
};

struct VariablePlan {
  std::vector<const Expr*> distinct;  // Tuples of plain variables that it is in.
  std::vector<const Expr*> orders;    // sorted and increasing rules that it completes.
  std::vector<Total> totals;
  std::vector<Expr> loads;  // Numbers of rows that it helps to decide.
  GraphPlan graph;          // On the earlier of the two ends.
  bool distinct_words = false;
  bool nests = false;  // It counts rows that have counts of their own, as T does tests.
};

// It points into the spec.
std::vector<VariablePlan> make_plan(const Spec& spec);

}  // namespace crosscheck
