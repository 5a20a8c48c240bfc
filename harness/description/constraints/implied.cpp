#include "harness/description/constraints/implied.hpp"

#include <fmt/format.h>

#include <charconv>
#include <set>

#include "harness/core/support/text.hpp"
#include "harness/description/constraints/structure.hpp"

namespace crosscheck {
namespace {

template <class Visit>
void for_each_layout(const std::vector<Node>& nodes, Visit&& visit) {
  for (const Node& node : nodes) {
    visit(node);
    for_each_layout(node.body, visit);
  }
}

// "Some value differs from the end line", if the loop's first line is as many plain integers.
std::optional<Expr> differs_from_end(const Format& format, const Node& loop) {
  const auto words = split_words(loop.text);
  if (words.empty() || loop.body.size() <= words.size() ||
      loop.body[words.size()].kind != NodeKind::EndLine)
    return std::nullopt;
  std::vector<Expr> differences;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const Node& item = loop.body[i];
    std::int64_t value = 0;
    std::from_chars(words[i].begin(), words[i].end(), value);
    if (item.kind != NodeKind::Value ||
        format.variables[item.variable].kind != VariableKind::Number ||
        format.variables[item.variable].decimals > 0 || std::to_string(value) != words[i]) {
      return std::nullopt;
    }
    differences.push_back(format.apply(Op::Unequal, {format.read(item.variable), constant(value)}));
  }
  return format.apply(Op::Or, differences);
}

bool branches_start_differently(const Node& choice) {
  std::set<std::string> starts;
  for (const Node& branch : choice.body) {
    if (branch.body[0].kind == NodeKind::Literal) starts.insert(branch.body[0].text);
  }
  return starts.size() == choice.body.size();
}

}  // namespace

Rules rules_of_format(const Format& format) {
  Rules rules;
  const auto add = [&](Expr condition, std::string text) {
    rules.push_back(make_rule(std::move(condition), format.implying(std::move(text))));
  };
  const auto at_most = [&](Expr a, Expr b) {
    return format.apply(Op::AtMost, {std::move(a), std::move(b)});
  };
  for (Id axis = 1; axis < format.axes.size(); ++axis) {
    if (format.axes[axis].branch || format.axes[axis].count.op == Op::Constant) continue;
    Expr condition = at_most(constant(0), format.axes[axis].count);
    condition.axis = format.axes[axis].parent;
    add(std::move(condition), "that a count is not negative");
  }
  for_each_layout(format.body, [&](const Node& node) {
    if (node.kind == NodeKind::Choice) {
      add(at_most(constant(0), format.read(node.variable)), "one of");
      add(at_most(format.read(node.variable), constant(node.body.size() - 1)), "one of");
    } else if (node.kind == NodeKind::Until) {
      if (auto differs = differs_from_end(format, node))
        add(*differs, fmt::format("that only the last line is \"{}\"", node.text));
    } else if (node.kind == NodeKind::String && !format.variables[node.variable].whole_line) {
      add(at_most(constant(1), format.read(node.variable)), "that a word is not empty");
    }
  });
  return rules;
}

Rules bounds_of_structures(const Format& format, const Rules& rules) {
  Rules found;
  for (const Rule& rule : rules) {
    const Expr& condition = rule.condition;
    // There are no more distinct values than there are rows.
    for (std::size_t side = 0;
         side < 2 && (condition.op == Op::AtMost || condition.op == Op::Equal); ++side) {
      const Expr& count = condition.args[side];
      if (count.op != Op::CountDistinct || count.args.size() > 1 ||
          (side == 0 && condition.op == Op::AtMost))
        continue;
      const Expr rows = format.rows(count.args[0].axis, count.axis);
      if (format.encloses(rows.axis, count.axis))
        found.push_back(
            make_rule(format.apply(Op::AtMost, {condition.args[1 - side], rows}), rule.source));
    }
    if (condition.op != Op::Structure || condition.structure->imply == nullptr) continue;
    Implied implied{format, condition};
    condition.structure->imply(implied);
    for (Expr& bound : implied.found) found.push_back(make_rule(std::move(bound), rule.source));
  }
  return found;
}

bool can_misread(const Format& format) {
  bool risky = false;
  for_each_layout(format.body, [&](const Node& node) {
    risky |= node.kind == NodeKind::Until || node.kind == NodeKind::Row ||
             (node.kind == NodeKind::Choice && !branches_start_differently(node)) ||
             (node.kind == NodeKind::String && format.variables[node.variable].whole_line);
  });
  return risky;
}

}  // namespace crosscheck
