#include "harness/format/implied.hpp"

#include <fmt/format.h>

#include <charconv>
#include <set>

#include "harness/support/text.hpp"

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
      loop.body[words.size()].kind != Node::Kind::EndLine)
    return std::nullopt;
  std::vector<Expr> differences;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const Node& item = loop.body[i];
    std::int64_t value = 0;
    std::from_chars(words[i].begin(), words[i].end(), value);
    if (item.kind != Node::Kind::Value ||
        format.variables[item.variable].kind != Variable::Kind::Number ||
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
    if (branch.body[0].kind == Node::Kind::Literal) starts.insert(branch.body[0].text);
  }
  return starts.size() == choice.body.size();
}

class Consequences {
 public:
  Consequences(const Format& format, const Rule& rule, Rules& found)
      : format_(format),
        rule_(rule),
        expr_(rule.condition),
        rows_(format.rows(expr_.over, expr_.axis)),
        found_(found) {}

  void derive() {
    if (expr_.op == Op::Distinct || expr_.op == Op::Increasing) room_for_tuples();
    if (expr_.op == Op::Permutation) label_range(expr_.args[0], rows_);
    if (!is_graph(expr_.op)) return;
    const Expr u = format_.read(edge_from(expr_));
    const Expr v = format_.read(edge_to(expr_));
    if (expr_.op != Op::Connected) add(Op::Unequal, u, v);
    if (expr_.op == Op::Simple) {
      at_most_pairs(width(u, {v}));
    } else if (expr_.op != Op::Acyclic) {
      const Expr& vertices = expr_.args[0];
      label_range(u, vertices);
      label_range(v, vertices);
      const Expr edges = apply(Op::Max, apply(Op::Subtract, vertices, constant(1)), constant(0));
      if (uniform()) add(expr_.op == Op::Tree ? Op::Equal : Op::AtMost, edges, rows_);
    }
  }

 private:
  Expr apply(Op op, const Expr& a, const Expr& b) const { return format_.apply(op, {a, b}); }
  void add(Op op, const Expr& a, const Expr& b) {
    found_.push_back(make_rule(apply(op, a, b), rule_.source));
  }

  // Whether rows_ is one number for the whole group. It is not when branches or inner counts vary.
  bool uniform() const { return format_.encloses(rows_.axis, expr_.axis); }

  Expr width(const Expr& variable, std::vector<Expr> others = {}) const {
    others.push_back(variable);
    return {.op = Op::Width,
            .axis = expr_.axis,
            .over = expr_.over,
            .needs = kNone,
            .args = std::move(others)};
  }

  void label_range(const Expr& label, const Expr& count) {
    add(Op::AtMost, constant(expr_.value), label);
    if (format_.encloses(count.axis, expr_.axis))
      add(Op::AtMost, label, apply(Op::Add, count, constant(expr_.value - 1)));
  }

  void room_for_tuples() {
    Expr room = constant(1);
    for (const Expr& arg : expr_.args) {
      if (arg.op != Op::Variable) return;
      room = room.op == Op::Constant ? width(arg) : apply(Op::Multiply, room, width(arg));
    }
    if (uniform()) add(Op::AtMost, rows_, room);
  }

  void at_most_pairs(const Expr& vertices) {
    if (uniform())
      add(Op::AtMost, rows_,
          apply(Op::Divide,
                apply(Op::Multiply, vertices, apply(Op::Subtract, vertices, constant(1))),
                constant(2)));
  }

  const Format& format_;
  const Rule& rule_;
  const Expr& expr_;
  Expr rows_;
  Rules& found_;
};

}  // namespace

Rules rules_of_format(const Format& format) {
  Rules rules;
  const auto add = [&](Expr condition, std::string text) {
    rules.push_back(make_rule(std::move(condition),
                              {std::move(text), format.source.origin, format.source.line}));
  };
  const auto at_most = [&](Expr a, Expr b) {
    return format.apply(Op::AtMost, {std::move(a), std::move(b)});
  };
  for (Id axis = 1; axis < format.axes.size(); ++axis) {
    if (format.axes[axis].branch || format.axes[axis].count.op == Op::Constant) continue;
    Expr condition = at_most(constant(0), format.axes[axis].count);
    condition.axis = format.axes[axis].parent;
    Rule rule{condition,
              {"that a count is not negative", format.source.origin, format.source.line}};
    rules.push_back(
        format.axes[axis].count.axis == condition.axis ? make_rule(condition, rule.source) : rule);
  }
  for_each_layout(format.body, [&](const Node& node) {
    if (node.kind == Node::Kind::Choice) {
      add(at_most(constant(0), format.read(node.variable)), "one of");
      add(at_most(format.read(node.variable), constant(node.body.size() - 1)), "one of");
    } else if (node.kind == Node::Kind::Until) {
      if (auto differs = differs_from_end(format, node))
        add(*differs, fmt::format("that only the last line is \"{}\"", node.text));
    } else if (node.kind == Node::Kind::String && !format.variables[node.variable].whole_line) {
      add(at_most(constant(1), format.read(node.variable)), "that a word is not empty");
    }
  });
  return rules;
}

Rules bounds_of_structures(const Format& format, const Rules& rules) {
  Rules found;
  for (const Rule& rule : rules) {
    if (is_structure(rule.condition.op)) Consequences(format, rule, found).derive();
  }
  return found;
}

bool can_misread(const Format& format) {
  bool risky = false;
  for_each_layout(format.body, [&](const Node& node) {
    risky |= node.kind == Node::Kind::Until ||
             (node.kind == Node::Kind::Choice && !branches_start_differently(node)) ||
             (node.kind == Node::Kind::String && format.variables[node.variable].whole_line);
  });
  return risky;
}

}  // namespace crosscheck
