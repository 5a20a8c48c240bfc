#include "harness/description/input/format.hpp"

namespace crosscheck {

Id Format::outer_loop() const {
  const bool fits = body.size() == 3 && body[0].kind == NodeKind::Value &&
                    body[2].kind == NodeKind::Loop && axes[body[2].axis].count == read(0);
  return fits ? body[2].axis : kNone;
}

Id Format::find(std::string_view name) const {
  for (Id id = 0; id < variables.size(); ++id) {
    if (variables[id].name == name) return id;
  }
  return kNone;
}

std::vector<Id> Format::meanings(std::string_view name) const {
  std::vector<Id> found;
  for (Id id = 0; id < variables.size(); ++id) {
    if (variables[id].name == name && !is_letters(id)) found.push_back(id);
  }
  return found;
}

std::vector<std::string> Format::names() const {
  std::vector<std::string> all;
  for (Id id = 0; id < variables.size(); ++id) {
    if (is_named(id) && find(variables[id].name) == id) all.push_back(variables[id].name);
  }
  return all;
}

std::string Format::label(Id variable) const {
  const Variable& named = variables[variable];
  return named.kind == VariableKind::Length ? "len(" + named.name + ")" : named.name;
}

Expr Format::read(Id variable) const {
  return {.op = Op::Variable,
          .variable = variable,
          .axis = axis_of(variable),
          .needs = variable + 1,
          .decimals = variables[variable].decimals};
}

Expr Format::apply(Op op, std::vector<Expr> args) const {
  Expr expr{.op = op, .args = std::move(args)};
  for (const Expr& arg : expr.args) {
    if (depth(arg.axis) > depth(expr.axis)) expr.axis = arg.axis;
    expr.needs = std::max(expr.needs, arg.needs);
  }
  return expr;
}

Expr Format::apply(Arithmetic arithmetic, std::vector<Expr> args) const {
  Expr expr = apply(Op::Arithmetic, std::move(args));
  expr.arithmetic = arithmetic;
  return expr;
}

std::vector<Id> Format::dimensions(Id variable) const {
  std::vector<Id> found;
  for (Id axis = axis_of(variable); axis != variables[variable].cover; axis = axes[axis].parent) {
    found.insert(found.begin(), axis);
    // The rows of a branch are counted along the repeat that it is in.
    while (axes[axis].branch && axes[axis].parent != variables[variable].cover)
      axis = axes[axis].parent;
  }
  return found;
}

Expr Format::rows(Id over, Id cover) const {
  if (over == cover) return constant(1);
  const Axis& axis = axes[over];
  return axis.parent == cover ? axis.count
                              : apply(Arithmetic::Multiply, {rows(axis.parent, cover), axis.count});
}

}  // namespace crosscheck
