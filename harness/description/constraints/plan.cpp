#include "harness/description/constraints/plan.hpp"

#include "harness/description/constraints/structure.hpp"

namespace crosscheck {
namespace {

void plan_totals(const Format& format, const Rule& rule, const Expr& expr, VariablePlans& plan) {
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

class Ceiling : public Guard {
 public:
  explicit Ceiling(Wide most) : most_(most) {}
  Interval hull(const Cursor& /*cursor*/, Interval range) override {
    return {range.lo, std::clamp(most_, range.lo, range.hi)};
  }

 private:
  Wide most_;
};

}  // namespace

void plan_ceiling(VariablePlan& plan, Wide most) {
  plan.guards.emplace_back([most](const Construction&) { return std::make_unique<Ceiling>(most); });
}

VariablePlans make_plan(const Spec& spec) {
  const Format& format = spec.format();
  VariablePlans plan(format.variables.size());
  for (const Rule& rule : spec.rules()) {
    if (rule.condition.op == Op::Structure) {
      rule.condition.structure->plan(spec, rule.condition, plan);
    } else {
      plan_totals(format, rule, rule.condition, plan);
      plan_statistics(spec, rule, plan);
      plan_chain(spec, rule, plan);
      plan_mending(rule, plan);
      plan_decimal_bound(spec, rule, plan);
    }
  }
  for (Id variable = 0; variable < plan.size(); ++variable) {
    plan[variable].in_order |= spec.facts(variable).ordered;
    const Id home = format.axis_of(variable);
    for (Id axis = 1; axis < format.axes.size(); ++axis) {
      if (axis == home || !format.encloses(home, axis) || format.axes[axis].branch) continue;
      Expr rows = format.rows(axis, home);
      if (spec.facts(variable).counts && mentions(rows, variable))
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
