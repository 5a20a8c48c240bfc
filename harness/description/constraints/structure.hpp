// What a structure, such as distinct or tree, tells the engine. Each is one file in structures/.
#pragma once

#include <optional>

#include "harness/description/constraints/evaluate.hpp"

namespace crosscheck {

class Spec;
struct VariablePlan;

struct Flaw {
  std::optional<Row> row;  // Of the structure's `over` axis, when one row is to blame.
  const char* reason;
};

// The rows that a structure covers at one place in an input, such as the array of one test.
struct Group {
  Evaluator& evaluator;
  const Expr& rule;
  const Cursor& cursor;
  const Format& format = evaluator.format();
  const Input& input = evaluator.input();
  Rows rows = rows_under(format, input, rule.over, rule.axis, cursor[format.depth(rule.axis)]);

  Wide number(const Expr& expr, const Cursor& at) const {
    return evaluator.value(expr, at).value_or(0);
  }

  // -1, 0 or 1, for the tuples on two rows.
  int compare(const Cursor& a, const Cursor& b) const;

  // The first row for which is_bad(cursor, row) holds.
  std::optional<Flaw> first_where(const char* reason, auto is_bad) const {
    std::optional<Flaw> flaw;
    for_each_row(format, input, rule.over, rule.axis, cursor, [&](const Cursor& at) {
      const Row row = at[format.depth(rule.over)];
      if (is_bad(at, row)) flaw = Flaw{row, reason};
      return !flaw;
    });
    return flaw;
  }
};

// Collects the comparisons that follow from a structure.
struct Implied {
  const Format& format;
  const Expr& rule;
  Expr rows = format.rows(rule.over, rule.axis);
  std::vector<Expr> found = {};

  Expr of(Arithmetic op, const Expr& a, const Expr& b) const { return format.apply(op, {a, b}); }
  void require(Op op, const Expr& a, const Expr& b) { found.push_back(format.apply(op, {a, b})); }

  // Whether a value is one number for the whole group. `rows` is not when inner counts vary.
  bool is_uniform(const Expr& value) const { return format.encloses(value.axis, rule.axis); }

  // How many values the variables can take between them.
  Expr width(std::vector<Expr> variables) const;

  // The label is one of `count` numbers that start at the rule's first label.
  void require_label(const Expr& label, const Expr& count);
};

enum class Arguments {
  Tuple,             // Any values: distinct(r, c).
  Labels,            // One integer variable: permutation(p).
  Edges,             // Two of them: simple(u, v).
  VerticesAndEdges,  // A count, then two: tree(n, u, v).
  Points,            // Two of them, as coordinates: convex(x, y).
  Spelling,          // One string, or one row of characters: balanced(s).
  Pool,              // All the values of several variables: distinct(all(a, b)).
  Member,            // A value, then a pool whose axis is the rule's `value`: k in a.
};

struct Structure {
  const char* name;
  Arguments arguments;
  std::optional<Flaw> (*check)(const Group& group);
  // Adds the hooks with which the builder makes it and the enumerator prunes for it.
  void (*plan)(const Spec& spec, const Expr& rule, std::vector<VariablePlan>& plan);
  void (*imply)(Implied& implied) = nullptr;
  // Restores it in a draft that has lost rows, where the builder would change too much.
  void (*repair)(const Format& format, const Expr& rule, Input& draft) = nullptr;
  // For a Spelling: whether it rules out a space at either end.
  bool (*forbids_outer_spaces)(const Expr& rule) = nullptr;
};

inline std::optional<Flaw> find_flaw(Evaluator& evaluator, const Expr& rule, const Cursor& cursor) {
  return rule.structure->check({evaluator, rule, cursor});
}

inline bool is_graph(const Expr& rule) {
  return rule.op == Op::Structure && (rule.structure->arguments == Arguments::Edges ||
                                      rule.structure->arguments == Arguments::VerticesAndEdges);
}
inline bool is_membership(const Expr& rule) {
  return rule.op == Op::Structure && rule.structure->arguments == Arguments::Member;
}
// Its Order is compared with 0, or with -1 for a strict comparison.
inline bool is_decimal_comparison(const Expr& rule) {
  return is_condition(rule.op) && rule.args.size() == 2 && rule.args[0].op == Op::Order &&
         rule.args[0].value == 1;
}
inline Id edge_from(const Expr& graph) { return graph.args[graph.args.size() - 2].variable; }
inline Id edge_to(const Expr& graph) { return graph.args.back().variable; }

// The characters of a Word or Text expression, and -1, 0 or 1 for the order of two.
std::span<const std::int64_t> string_of(const Format& format, const Input& input, const Expr& expr,
                                        const Cursor& cursor);
int compare_strings(const Format& format, const Input& input, const Expr& a, const Cursor& at_a,
                    const Expr& b, const Cursor& at_b);

}  // namespace crosscheck
