// The forms that range over many rows: aggregates, pools and structures.

#include <algorithm>

#include "harness/core/support/text.hpp"
#include "harness/description/language/positions.hpp"
#include "harness/description/language/resolve.hpp"
#include "harness/description/language/resolver.hpp"
#include "harness/description/structures/automaton.hpp"
#include "harness/description/structures/structures.hpp"

namespace crosscheck {

// The axis on which an aggregate of `element` starts afresh.
Id Resolver::cover_of(const Expr& element) const {
  if (element.op == Op::Position) return static_cast<Id>(element.value);
  if (element.variable != kNone) return format_.variables[element.variable].cover;
  if (element.over != kNone || element.op == Op::CountDistinct || element.op == Op::CommonDivisor) {
    Id axis = element.axis;
    while (format_.axes[axis].branch) axis = format_.axes[axis].parent;
    return axis == 0 ? 0 : format_.axes[axis].parent;
  }
  Id cover = element.axis;
  for (const Expr& arg : element.args) {
    if (arg.axis == element.axis && !is_fixed(arg) &&
        format_.depth(cover_of(arg)) < format_.depth(cover))
      cover = cover_of(arg);
  }
  return cover;
}

// Makes `expr`, which has a value on each row, range over those rows.
Expr Resolver::covering(Expr expr, const Syntax& syntax) const {
  for_each_node(expr, [&](const Expr& node) {
    if (node.variable != kNone &&
        format_.meanings(format_.variables[node.variable].name).size() > 1 &&
        !format_.encloses(branch_of(format_, node.axis), cover_of(node))) {
      at(syntax).fail(
          quote(format_.variables[node.variable].name) + " is declared in several branches",
          "give each its own name, and say which one is meant");
    }
  });
  const Id cover = cover_of(expr);
  if (cover == expr.axis)
    at(syntax).fail(syntax.text + " needs many values, and this is one",
                    "give it an array, a string, or a variable inside a repeat");
  expr.over = std::exchange(expr.axis, cover);
  return expr;
}

Expr Resolver::aggregate(Op op, Expr element, const Syntax& syntax) const {
  if (has_op(element, Op::At) && !is_aggregate(element.op)) {
    Expr placed = at_each_position(format_, element, at(syntax));
    if (op != Op::Sum && (placed.op == Op::Pairs || has_op(placed, Op::Exists)))
      at(syntax).fail(syntax.text + " cannot range over neighbours",
                      "bound each one instead, as in a[i + 1] - a[i] <= 5");
    if (placed.op == Op::Pairs) return placed;
    element = placed;
  }
  const int decimals = element.decimals;
  Expr expr = covering(format_.apply(op, {std::move(element)}), syntax);
  expr.args.push_back(format_.rows(expr.over, expr.axis));
  expr.decimals = decimals;
  return expr;
}

Expr Resolver::extreme(const Syntax& syntax) {
  const bool least = syntax.text == "min";
  std::vector<Expr> args = each(syntax, &Resolver::number);
  if (args.size() == 1) return aggregate(least ? Op::Least : Op::Greatest, args[0], syntax);
  return folded(least ? Arithmetic::Min : Arithmetic::Max, args, syntax);
}

bool Resolver::is_pool(const Syntax& syntax) {
  return syntax.kind == SyntaxKind::Call && syntax.text == "all";
}

// The members of all(...), or one expression alone, as the args of a node on the axis that covers
// them.
Expr Resolver::pool(Op op, const Syntax& syntax) {
  std::vector<Expr> members =
      is_pool(syntax) ? each(syntax, &Resolver::any) : std::vector{any(syntax)};
  if (syntax.kind == SyntaxKind::Name && is_lone_string(members[0]) && op != Op::Structure)
    members[0] = letters(members[0]);
  Expr pooled = format_.apply(op, members);
  pooled.axis = 0;
  for (const Expr& member : members) {
    if (has_op(member, Op::At) || has_op(member, Op::Index) || member.op == Op::Text ||
        is_string(member.op) != is_string(members[0].op) || member.decimals != members[0].decimals)
      at(syntax).fail("only whole variables of one type can be pooled",
                      "as in distinct(all(a, b))");
    const Id cover = cover_of(member);
    if (format_.depth(cover) > format_.depth(pooled.axis) &&
        std::ranges::all_of(members,
                            [&](const Expr& other) { return format_.encloses(cover, other.axis); }))
      pooled.axis = cover;
  }
  if (members.size() == 1 && members[0].axis == pooled.axis) covering(members[0], syntax);
  return pooled;
}

bool Resolver::is_lone_string(const Expr& expr) const {
  return expr.op == Op::Word && !is_big(expr) &&
         format_.variables[expr.variable + 1].cover == expr.axis;
}

Expr Resolver::statistic(const Syntax& syntax) {
  arity(syntax, 1, syntax.text + "(a)");
  Expr pooled = pool(syntax.text == "gcd" ? Op::CommonDivisor : Op::CountDistinct, syntax.args[0]);
  if (syntax.text == "gcd" && (is_string(pooled.args[0].op) || pooled.args[0].decimals > 0))
    at(syntax).fail("gcd takes 64-bit integers here", "as in gcd(a) == 1");
  return pooled;
}

Expr Resolver::total_of_all(const Syntax& syntax) {
  std::vector<Expr> totals;
  for (const Syntax& member : syntax.args[0].args) {
    Syntax part = syntax;
    part.args[0] = member;
    const Expr value = any(member);
    const bool single = !is_string(value.op) && cover_of(value) == value.axis;
    totals.push_back(!single                   ? call(part)
                     : syntax.args.size() == 1 ? value
                                               : compare("==", value, any(syntax.args[1]), syntax));
  }
  return folded(Arithmetic::Add, totals, syntax);
}

Expr Resolver::member(Expr subject, const Syntax& set) {
  Expr rule = pool(Op::Structure, set);
  if (!is_string(subject.op) && is_lone_string(rule.args[0]) && !is_pool(set))
    rule = pool(Op::CountDistinct, set);
  if (subject.op == Op::Text && !is_string(rule.args[0].op)) subject = as_number(subject, set);
  const Id group = rule.axis;
  if (is_string(subject.op) != is_string(rule.args[0].op) ||
      subject.decimals != rule.args[0].decimals || has_op(subject, Op::Index) ||
      !(format_.encloses(group, subject.axis) || format_.encloses(subject.axis, group)))
    at(set).fail("these values cannot be compared",
                 "`in` takes a value and an array of its type, in one test");
  rule.op = Op::Structure;
  rule.structure = &kMember;
  rule.value = group;
  rule.over = rule.axis = format_.encloses(group, subject.axis) ? subject.axis : group;
  rule.needs = std::max(rule.needs, subject.needs);
  rule.args.insert(rule.args.begin(), std::move(subject));
  return rule;
}

Expr Resolver::spelling(const Structure& named, const Syntax& syntax) {
  const bool patterned = &named == &kMatches;
  arity(syntax, patterned ? 2 : 1, patterned ? R"(matches(s, "[A-Z][a-z]*"))" : "balanced(s)");
  Expr subject = any(syntax.args[0]);
  if (subject.op == Op::Word) subject = letters(subject);
  if (subject.op != Op::Variable ||
      format_.variables[subject.variable].kind != VariableKind::Character || subject.axis == 0 ||
      format_.axes[subject.axis].branch)
    at(syntax.args[0])
        .fail(syntax.text + " takes a string", "declare it as :string, :line or s[n]:char");
  Expr rule = row_rule(format_, named, subject.variable);
  if (!patterned) return rule;
  if (syntax.args[1].kind != SyntaxKind::Text)
    at(syntax.args[1]).fail("the pattern goes in quotes", R"(as in matches(s, "[a-z]+"))");
  try {
    rule.pattern = std::make_shared<const Automaton>(syntax.args[1].text);
  } catch (const std::invalid_argument& error) {
    at(syntax.args[1])
        .fail(std::string("this pattern cannot be used: ") + error.what(),
              "a pattern has characters, [classes], ., ( ), |, *, +, ? and {m,n}");
  }
  return rule;
}

Expr Resolver::length(const Syntax& syntax) {
  arity(syntax, 1, "len(s)");
  const Syntax& named = syntax.args[0];
  if (named.kind == SyntaxKind::Name && !named.args.empty() && name(named).op == Op::Word)
    return element(named, true);
  const Expr subject = any(named);
  if (subject.op == Op::Word) return format_.read(subject.variable);
  const Expr total = aggregate(Op::Sum, as_number(subject, syntax), syntax);
  if (format_.encloses(total.args[1].axis, total.axis)) return total.args[1];
  return aggregate(Op::Sum, make(Op::Equal, {subject, subject}, syntax), syntax);
}

Expr Resolver::count(const Syntax& syntax) {
  arity(syntax, 2, "count(g, \"S\")");
  Expr subject = any(syntax.args[0]);
  const Syntax& wanted = syntax.args[1];
  if (wanted.kind == SyntaxKind::Class || wanted.kind == SyntaxKind::Set)
    return aggregate(Op::Sum, membership(subject, wanted), syntax);
  if (subject.op == Op::Word && wanted.text.size() == 1 && wanted.kind != SyntaxKind::Name &&
      syntax.args[0].kind == SyntaxKind::Name)
    subject = letters(subject);
  return aggregate(Op::Sum, membership(subject, {SyntaxKind::Set, "", wanted.offset, {wanted}}),
                   syntax);
}

Expr Resolver::structure(const Structure& named, const Syntax& syntax) {
  if (named.arguments == Arguments::Spelling) return spelling(named, syntax);
  if (&named == &kDistinct && syntax.args.size() == 1 && is_pool(syntax.args[0])) {
    Expr rule = pool(Op::Structure, syntax.args[0]);
    rule.structure = &kAllDistinct;
    rule.over = rule.axis;
    return rule;
  }
  if (named.arguments == Arguments::Points) arity(syntax, 2, syntax.text + "(x, y)");
  const bool sized = named.arguments == Arguments::VerticesAndEdges;
  if (sized) arity(syntax, 3, syntax.text + "(n, u, v)");
  if (named.arguments == Arguments::Edges) arity(syntax, 2, syntax.text + "(u, v)");
  if (named.arguments == Arguments::Labels) arity(syntax, 1, syntax.text + "(p)");
  std::vector<Expr> args = each(syntax, &Resolver::any);
  if (std::ranges::any_of(
          args, [](const Expr& arg) { return has_op(arg, Op::At) || has_op(arg, Op::Index); }))
    at(syntax).fail(syntax.text + " takes whole variables, with no subscript",
                    "name the array alone, or compare neighbours: a[i] <= a[i + 1]");
  if (&named != &kDistinct &&
      std::ranges::any_of(args, [&](const Expr& arg) { return is_big(arg); }))
    at(syntax).fail(syntax.text + " does not take a :bigint",
                    "a :bigint takes comparisons, arithmetic, distinct and `in`");
  if (args.size() == 1 && syntax.args[0].kind == SyntaxKind::Name && is_lone_string(args[0])) {
    args[0] = letters(args[0]);  // A lone string stands for its characters.
  }
  for (std::size_t i = sized ? 1 : 0; i < args.size() && named.arguments != Arguments::Tuple; ++i) {
    if (args[i].op != Op::Variable ||
        (args[i].decimals > 0 && named.arguments != Arguments::Points) ||
        args[i].axis != args.back().axis || (i + 1 < args.size() && args[i] == args.back())) {
      at(syntax.args[i])
          .fail(syntax.text + " takes integer variables of one loop here",
                "as in permutation(p) or tree(n, u, v)");
    }
  }
  if (&named == &kSearchTree &&
      (args[0].variable == 0 ||
       format_.variables[args[0].variable - 1].kind != VariableKind::Nulls))
    at(syntax.args[0]).fail("bst takes a binary tree", "declare it as t[n]:tree, or as a TreeNode");
  make(Op::And, args, syntax);  // Only to refuse loops that do not line up.
  Expr expr = covering(format_.apply(Op::Structure, std::move(args)), syntax);
  expr.structure = &named;
  if (sized && (!format_.encloses(expr.args[0].axis, expr.axis) || is_string(expr.args[0].op) ||
                expr.args[0].decimals > 0)) {
    at(syntax.args[0]).fail("the number of vertices must be one integer", "as in tree(n, u, v)");
  }
  return expr;
}

}  // namespace crosscheck
