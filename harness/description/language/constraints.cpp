#include "harness/core/support/error.hpp"
#include "harness/description/language/bigints.hpp"
#include "harness/description/language/parse.hpp"
#include "harness/description/language/resolve.hpp"
#include "harness/description/structures/automaton.hpp"
#include "harness/description/structures/structures.hpp"

#include <fmt/format.h>

namespace crosscheck {
namespace {

// That of a character is the first of its alphabet.
std::optional<Wide> stated_lower_bound(const Format& format, const Rules& rules, Id variable) {
  for (const Rule& rule : rules) {
    const Expr& condition = rule.condition;
    if (format.variables[variable].kind == VariableKind::Character && condition.op == Op::In &&
        condition.args[0].variable == variable && !condition.values.empty())
      return condition.values[0];
    if (rule.bounded == variable && rule.range.lo > -kInfinity) return rule.range.lo;
  }
  return std::nullopt;
}

// Vertices and permutations count from the first lower bound stated for them, or from 1.
void set_first_labels(const Format& format, Expr& expr, const Rules& context, const Rules& rules) {
  for (Expr& arg : expr.args) set_first_labels(format, arg, context, rules);
  if (expr.op != Op::Structure ||
      !(is_graph(expr) || expr.structure->arguments == Arguments::Labels))
    return;
  const Id first = is_graph(expr) ? edge_from(expr) : expr.args[0].variable;
  std::optional<Wide> least;
  for (const Id variable : {first, expr.args.back().variable}) {
    std::optional<Wide> stated = stated_lower_bound(format, context, variable);
    if (!stated) stated = stated_lower_bound(format, rules, variable);
    if (stated && (!least || *stated < *least)) least = stated;
  }
  expr.value = kInt64.clamp(least.value_or(1));
}

void add_tree_rules(const Format& format, Id nulls, Rules& rules) {
  const Snippet source = format.implying("that a tree is in level order");
  rules.push_back(make_rule(row_rule(format, kLevelOrder, nulls), source));
  rules.push_back(at_most(format, constant(0), format.read(nulls), source));
  rules.push_back(at_most(format, format.read(nulls), constant(kMaxRows), source));
  const Expr& nodes = format.axes[format.axis_of(nulls)].count;
  rules.push_back(at_most(format, format.read(nulls),
                          format.apply(Arithmetic::Max, {nodes, constant(0)}), source));
}

// Without an equality to sort by, every pair is looked at.
void refuse_slow_pairs(const Spec& spec) {
  constexpr Wide kMostPairs = 1'000'000;
  const Input nothing(spec.format());
  Narrower narrower(spec, nothing);
  for (const Rule& rule : spec.rules()) {
    for_each_node(rule.condition, [&](const Expr& node) {
      if (node.op == Op::Pairs && node.args.size() == 3 &&
          times(narrower.range(node.args[1]).hi, narrower.range(node.args[2]).hi) > kMostPairs &&
          node.args[2] != constant(1))
        fail_at(rule.source, 0,
                "this looks at every pair of positions, and there can be over a million",
                "keep the lists to 1,000 items, or use distinct, sorted, or neighbours as in a[i] "
                "+ 2 <= a[i + 1]");
    });
  }
}

}  // namespace

Rules parse_rules(const Format& format, const std::vector<Snippet>& constraints,
                  const Rules& context) {
  Rules rules;
  for (const Snippet& constraint : constraints) {
    for (Expr& condition : resolve_constraint(format, constraint))
      rules.push_back(make_rule(std::move(condition), constraint));
  }
  for (Rule& rule : rules) set_first_labels(format, rule.condition, context, rules);
  return rules;
}

Spec stated_spec(const std::shared_ptr<const Format>& format,
                 const std::vector<Snippet>& constraints) {
  Rules rules;
  for (Id id = 0; id < format->variables.size(); ++id) {
    const Variable& variable = format->variables[id];
    if (variable.kind == VariableKind::Nulls) add_tree_rules(*format, id, rules);
    if (variable.kind != VariableKind::Character || !variable.big) continue;
    Expr spelling = row_rule(*format, kMatches, id);
    spelling.pattern = std::make_shared<const Automaton>("0|-?[1-9][0-9]*");
    rules.push_back(make_rule(std::move(spelling), format->implying(fmt::format(
                                                       "that {} is an integer", variable.name))));
  }
  std::ranges::move(with_bigint_rules(*format, parse_rules(*format, constraints), {}),
                    std::back_inserter(rules));
  Spec spec(format, std::move(rules));
  refuse_slow_pairs(spec);
  return spec;
}

Spec narrowed(const Spec& spec, const std::vector<Snippet>& more) {
  Spec narrower = spec.with(with_bigint_rules(
      spec.format(), parse_rules(spec.format(), more, spec.rules()), spec.rules()));
  refuse_slow_pairs(narrower);
  return narrower;
}

std::optional<Spec> try_narrowing(const Spec& spec, const std::vector<Snippet>& more) {
  try {
    return more.empty() ? std::nullopt : std::optional(narrowed(spec, more));
  } catch (const UserError&) {
    return std::nullopt;
  }
}

}  // namespace crosscheck
