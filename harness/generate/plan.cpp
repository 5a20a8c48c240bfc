#include "harness/generate/plan.hpp"

namespace crosscheck {
namespace {

using Plan = std::vector<VariablePlan>;

bool requires_distinct(Op op) {
  return op == Op::Distinct || op == Op::Increasing || op == Op::Permutation;
}

void plan_tuples(const Format& format, const Expr& rule, Plan& plan) {
  const auto all = [&](auto holds) {
    return std::all_of(rule.args.begin(), rule.args.end(), holds);
  };
  if (!all([](const Expr& arg) { return arg.variable != kNone; })) return;
  if (rule.op == Op::Sorted || rule.op == Op::Increasing)
    plan[rule.needs - 1].orders.push_back(&rule);
  if (!requires_distinct(rule.op)) return;
  if (rule.args.size() == 1 && rule.args[0].op == Op::Word)
    plan[rule.needs - 1].distinct_words = true;
  if (!all([](const Expr& arg) { return arg.op == Op::Variable; })) return;
  for (const Expr& arg : rule.args) {
    if (format.axis_of(arg.variable) == rule.over) plan[arg.variable].distinct.push_back(&rule);
  }
}

void plan_graph(const Spec& spec, const Expr& rule, Plan& plan) {
  const Id u = edge_from(rule);
  const Id v = edge_to(rule);
  GraphPlan& graph = plan[std::min(u, v)].graph;
  const bool spans = rule.op == Op::Tree || rule.op == Op::Connected;
  if (graph.structure == nullptr || spans) graph.structure = &rule;
  graph.spanning |= spans;
  graph.acyclic |= rule.op == Op::Acyclic;
  graph.repeats &= rule.op != Op::Simple && plan[u].distinct.empty();
  for (const Rule& relation : spec.relations()) {
    const Expr& condition = relation.condition;
    if (condition.op != Op::AtMost && condition.op != Op::Unequal) continue;
    const Id left = shifted_variable(condition.args[0]);
    const Id right = shifted_variable(condition.args[1]);
    if (std::minmax(left, right) != std::minmax(u, v)) continue;
    if (condition.op == Op::AtMost) graph.order = left == edge_from(*graph.structure) ? 1 : -1;
    graph.loops &= condition.op == Op::AtMost && condition.args[0].op == Op::Variable;
  }
}

void plan_totals(const Format& format, const Rule& rule, const Expr& expr, Plan& plan) {
  if (!is_aggregate(expr.op)) {
    for (const Expr& arg : expr.args) plan_totals(format, rule, arg, plan);
    return;
  }
  if (expr.axis != rule.condition.axis && !format.encloses(rule.condition.axis, expr.axis)) return;
  for (Id variable = 0; variable < plan.size(); ++variable) {
    if (format.axis_of(variable) == expr.over && mentions(expr.args[0], variable))
      plan[variable].totals.push_back({&rule, &expr});
  }
}

}  // namespace

Plan make_plan(const Spec& spec) {
  const Format& format = spec.format();
  Plan plan(format.variables.size());
  for (const Rule& rule : spec.rules()) {
    const Op op = rule.condition.op;
    if (!is_structure(op)) plan_totals(format, rule, rule.condition, plan);
    if (is_structure(op) && !is_graph(op)) plan_tuples(format, rule.condition, plan);
  }
  for (const Rule& rule : spec.rules()) {
    if (is_graph(rule.condition.op)) plan_graph(spec, rule.condition, plan);
  }
  for (Id variable = 0; variable < plan.size(); ++variable) {
    const Id home = format.axis_of(variable);
    for (Id axis = 1; axis < format.axes.size(); ++axis) {
      if (axis == home || !format.encloses(home, axis) || format.axes[axis].branch) continue;
      Expr rows = format.rows(axis, home);
      if (spec.domain(variable).counts && mentions(rows, variable))
        plan[variable].loads.push_back(std::move(rows));
      const Id inner = format.axes[axis].count.axis;
      plan[variable].nests |= inner != home && !format.axes[axis].branch &&
                              format.encloses(home, inner) &&
                              mentions(format.rows(inner, home), variable);
    }
  }
  return plan;
}

}  // namespace crosscheck
