#include "harness/language/resolve.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "harness/language/arithmetic.hpp"
#include "harness/structures/structures.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

const std::map<std::string, Arithmetic>& operators() {
  static const std::map<std::string, Arithmetic> all = {
      {"+", Arithmetic::Add},    {"-", Arithmetic::Subtract}, {"*", Arithmetic::Multiply},
      {"/", Arithmetic::Divide}, {"%", Arithmetic::Modulo},   {"^", Arithmetic::Power}};
  return all;
}

std::vector<std::int64_t> codes(const std::string& text) {
  std::vector<std::int64_t> values;
  for (const char c : text) values.push_back(c & 0xff);
  return values;
}

// The innermost branch around an axis, or the root.
Id branch_of(const Format& format, Id axis) {
  while (axis != 0 && !format.axes[axis].branch) axis = format.axes[axis].parent;
  return axis;
}

bool has_division(const Syntax& syntax) {
  return (syntax.kind == SyntaxKind::Call && syntax.text == "/") ||
         std::ranges::any_of(syntax.args, has_division);
}

class Resolver {
 public:
  // Thrown when a shared name has no meaning in the branch being resolved.
  struct NotInBranch {};

  Resolver(const Format& format, const Snippet& source, Id context)
      : format_(format), source_(source), context_(context) {}

  Expr condition(const Syntax& syntax) {
    Expr expr = any(syntax);
    if (!is_condition(expr.op))
      at(syntax).fail("this is a value, not a condition",
                      "compare it with something, as in 1 <= n <= 100");
    return expr;
  }

  Expr number(const Syntax& syntax) { return as_number(any(syntax), syntax); }

 private:
  Place at(const Syntax& syntax) const { return {source_, syntax.offset}; }

  Expr make(auto op, std::vector<Expr> args, const Syntax& syntax) const {
    return combine(format_, op, std::move(args), at(syntax));
  }

  void arity(const Syntax& call, std::size_t count, const std::string& usage) const {
    if (call.args.size() != count)
      at(call).fail(fmt::format("{} takes {}", call.text, counted(count, "argument")),
                    fmt::format("as in {}", usage));
  }

  Expr as_number(Expr expr, const Syntax& syntax) const {
    if (expr.op == Op::Text && expr.values.size() == 1) return constant(expr.values[0]);
    if (is_string(expr.op))
      at(syntax).fail("a string is not a number",
                      "use len(s) for its length, and s in [a-z] for its characters");
    return expr;
  }

  Expr name(const Syntax& syntax) const {
    std::vector<Id> found = format_.meanings(syntax.text);
    if (found.empty())
      at(syntax).fail("unknown name " + quote(syntax.text), suggest(syntax.text, format_.names()));
    if (found.size() > 1) {
      std::erase_if(found, [&](Id id) {
        return !format_.encloses(branch_of(format_, format_.axis_of(id)), context_);
      });
      if (found.empty()) throw NotInBranch{};
    }
    Expr expr = format_.read(found[0]);
    if (format_.is_letters(found[0] + 1)) {
      expr.op = Op::Word;
      ++expr.needs;
    }
    return expr;
  }

  Expr literal(const Syntax& syntax) const {
    if (syntax.text.ends_with(".000") &&
        std::ranges::none_of(format_.variables, &Variable::decimals))
      at(syntax).fail("a point starts the decimals, and this input has only integers",
                      "write thousands as 1000 or 1_000");
    return parse_number(syntax.text, at(syntax));
  }

  // Whether a real number takes part in the expression.
  bool has_real(const Syntax& syntax) const {
    if (syntax.kind == SyntaxKind::Number) return literal(syntax).decimals > 0;
    if (syntax.kind == SyntaxKind::Name) return name(syntax).decimals > 0;
    if (syntax.text == "count" || syntax.text == "len") return false;
    return std::ranges::any_of(syntax.args, [&](const Syntax& arg) { return has_real(arg); });
  }

  // Among reals `/` is exact, so each side of a comparison becomes a fraction with a positive
  // constant below, and x <= 1/2 becomes x * 2 <= 1.
  std::pair<Expr, Expr> fraction(const Syntax& syntax) {
    const bool divides = syntax.text == "/";
    if (!has_division(syntax)) return {number(syntax), constant(1)};
    if (!divides && syntax.text != "*" && syntax.text != "+" && syntax.text != "-")
      fail_real_division(syntax);
    auto [a, b] = fraction(syntax.args[0]);
    auto [c, d] = fraction(syntax.args[1]);
    if (divides && (c.op != Op::Constant || c.value <= 0)) fail_real_division(syntax);
    if (divides) std::swap(c, d);
    const Expr above = divides || syntax.text == "*"
                           ? product(a, c, syntax)
                           : make(operators().at(syntax.text),
                                  {product(a, d, syntax), product(c, b, syntax)}, syntax);
    return {above, product(b, d, syntax)};
  }

  Expr product(const Expr& a, const Expr& b, const Syntax& syntax) const {
    return b == constant(1) ? a : make(Arithmetic::Multiply, {a, b}, syntax);
  }

  [[noreturn]] void fail_real_division(const Syntax& syntax) const {
    at(syntax).fail(
        "among reals, only a side of a comparison can be divided, by a positive constant",
        "multiply instead: write x / y <= 2 as x <= 2 * y, and 1/2 as 0.5");
  }

  Expr letters(const Expr& word) const { return format_.read(word.variable + 1); }

  Expr any(const Syntax& syntax) {
    switch (syntax.kind) {
      case SyntaxKind::Number: return literal(syntax);
      case SyntaxKind::Name: return name(syntax);
      case SyntaxKind::Text: return {.op = Op::Text, .values = codes(syntax.text)};
      case SyntaxKind::Call: return call(syntax);
      case SyntaxKind::Class:
      case SyntaxKind::Set: break;
    }
    at(syntax).fail("a set belongs after `in`", "as in x in {0, 1} or s in [a-z]");
  }

  std::vector<Expr> each(const Syntax& syntax, Expr (Resolver::*resolve)(const Syntax&)) {
    std::vector<Expr> args;
    args.reserve(syntax.args.size());
    for (const Syntax& arg : syntax.args) args.push_back((this->*resolve)(arg));
    return args;
  }

  Expr call(const Syntax& syntax) {
    const std::string& called = syntax.text;
    const bool comparison = called.find_first_of("<>=") != std::string::npos;
    if ((comparison || called == "in" || called == "count" || called == "/") &&
        has_division(syntax) &&
        std::ranges::any_of(syntax.args, [&](const Syntax& arg) { return has_real(arg); })) {
      if (!comparison) fail_real_division(syntax);
      const auto [a, b] = fraction(syntax.args[0]);
      const auto [c, d] = fraction(syntax.args[1]);
      return compare(called, product(a, d, syntax), product(c, b, syntax), syntax);
    }
    if (operators().contains(called))
      return make(operators().at(called), each(syntax, &Resolver::number), syntax);
    for (const Structure* known : kStructures) {
      if (called == known->name) return structure(*known, syntax);
    }
    if (called == "and" || called == "or")
      return make(called == "or" ? Op::Or : Op::And, each(syntax, &Resolver::condition), syntax);
    if (called == "in") return membership(any(syntax.args[0]), syntax.args[1]);
    if (comparison) return compare(called, any(syntax.args[0]), any(syntax.args[1]), syntax);
    if (called == "min" || called == "max") return extreme(syntax);
    if (called == "count") return count(syntax);
    if (called == "len") return length(syntax);
    if (called == "sum" || called == "abs") {
      arity(syntax, 1, called == "sum" ? "sum(n)" : "abs(x)");
      Expr arg = number(syntax.args[0]);
      return called == "sum" ? aggregate(Op::Sum, std::move(arg), syntax)
                             : make(Arithmetic::Abs, {arg}, syntax);
    }
    if (called == "whole") {
      arity(syntax, 1, "distinct(whole(name))");
      return any(syntax.args[0]);
    }
    std::vector<std::string> known = {"min", "max", "abs", "len", "sum", "count", "whole"};
    for (const Structure* other : kStructures) known.emplace_back(other->name);
    at(syntax).fail("unknown function " + quote(called), suggest(called, known));
  }

  // A character counts as its code, so that "2" would be 50.
  void refuse_mixing(const Expr& value, const Expr& other, const Syntax& syntax) const {
    bool characters = false;
    for_each_node(value, [&](const Expr& node) {
      characters |= node.variable != kNone &&
                    format_.variables[node.variable].kind == VariableKind::Character;
    });
    if (other.op == Op::Text && !characters && !is_string(value.op))
      at(syntax).fail("this compares a number with text",
                      "drop the quotes, or declare the variable as :char or :string");
    if (characters && value.op == Op::Variable && other.op == Op::Constant && other.value >= 0 &&
        other.value <= 9)
      at(syntax).fail("this compares a character with a number",
                      R"(put the digit in quotes, as in c == "1", or write c in [0-9])");
  }

  Expr compare(const std::string& symbol, Expr left, Expr right, const Syntax& syntax) const {
    if (is_string(left.op) && is_string(right.op)) {
      left = make(Op::Order, {left, right}, syntax);
      right = constant(0);
    }
    refuse_mixing(left, right, syntax);
    refuse_mixing(right, left, syntax);
    left = as_number(std::move(left), syntax);
    right = as_number(std::move(right), syntax);
    if (symbol == "==" || symbol == "!=")
      return make(symbol == "==" ? Op::Equal : Op::Unequal, {left, right}, syntax);
    if (symbol[0] == '>') std::swap(left, right);
    if (symbol.size() == 1) {  // a < b is a + 1 <= b, counted in the last decimal.
      const Expr unit{.value = 1, .decimals = std::max(left.decimals, right.decimals)};
      if (right.op == Op::Constant) {
        right = make(Arithmetic::Subtract, {right, unit}, syntax);
      } else {
        left = make(Arithmetic::Add, {left, unit}, syntax);
      }
    }
    return make(Op::AtMost, {left, right}, syntax);
  }

  Expr in_values(Expr subject, std::vector<std::int64_t> values) const {
    std::sort(values.begin(), values.end());
    values.erase(std::unique(values.begin(), values.end()), values.end());
    Expr expr = format_.apply(Op::In, {std::move(subject)});
    expr.values = std::move(values);
    return expr;
  }

  Expr membership(const Expr& subject, const Syntax& set) {
    if (set.kind == SyntaxKind::Class) {
      const bool characters = subject.op == Op::Word ||
                              (subject.op == Op::Variable &&
                               format_.variables[subject.variable].kind == VariableKind::Character);
      if (!characters)
        at(set).fail("[...] is a class of characters, and this is a number",
                     "write a range as 1 <= x <= 9, and a set as {1, 5}");
      return in_values(subject.op == Op::Word ? letters(subject) : subject, codes(set.text));
    }
    if (set.kind != SyntaxKind::Set)
      at(set).fail("expected a set after `in`", "as in x in {0, 1} or s in [a-z]");
    std::vector<Expr> options;
    std::vector<std::int64_t> values;
    for (const Syntax& member : set.args) {
      options.push_back(compare("==", subject, any(member), member));
      const std::vector<Expr>& sides = options.back().args;
      if (sides[0] == subject && sides[1].op == Op::Constant && kInt64.has(sides[1].value))
        values.push_back(kInt64.clamp(sides[1].value));
    }
    return values.size() == options.size() ? in_values(subject, values)
                                           : make(Op::Or, options, set);
  }

  // The axis on which an aggregate of `element` starts afresh.
  Id cover_of(const Expr& element) const {
    if (element.variable != kNone) return format_.variables[element.variable].cover;
    if (element.over != kNone) {
      Id axis = element.axis;
      while (format_.axes[axis].branch) axis = format_.axes[axis].parent;
      return axis == 0 ? 0 : format_.axes[axis].parent;
    }
    Id cover = element.axis;
    for (const Expr& arg : element.args) {
      if (arg.axis == element.axis && arg.needs > 0 &&
          format_.depth(cover_of(arg)) < format_.depth(cover))
        cover = cover_of(arg);
    }
    return cover;
  }

  // Makes `expr`, which has a value on each row, range over those rows.
  Expr covering(Expr expr, const Syntax& syntax) const {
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

  Expr aggregate(Op op, Expr element, const Syntax& syntax) const {
    const int decimals = element.decimals;
    Expr expr = covering(format_.apply(op, {std::move(element)}), syntax);
    expr.args.push_back(format_.rows(expr.over, expr.axis));
    expr.decimals = decimals;
    return expr;
  }

  Expr extreme(const Syntax& syntax) {
    const bool least = syntax.text == "min";
    std::vector<Expr> args = each(syntax, &Resolver::number);
    if (args.size() == 1) return aggregate(least ? Op::Least : Op::Greatest, args[0], syntax);
    Expr result = args[0];
    for (std::size_t i = 1; i < args.size(); ++i)
      result = make(least ? Arithmetic::Min : Arithmetic::Max, {result, args[i]}, syntax);
    return result;
  }

  Expr length(const Syntax& syntax) {
    arity(syntax, 1, "len(s)");
    const Expr subject = any(syntax.args[0]);
    if (subject.op == Op::Word) return format_.read(subject.variable);
    const Expr total = aggregate(Op::Sum, as_number(subject, syntax), syntax);
    if (format_.encloses(total.args[1].axis, total.axis)) return total.args[1];
    return aggregate(Op::Sum, make(Op::Equal, {subject, subject}, syntax), syntax);
  }

  Expr count(const Syntax& syntax) {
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

  Expr structure(const Structure& named, const Syntax& syntax) {
    const bool sized = named.arguments == Arguments::VerticesAndEdges;
    if (sized) arity(syntax, 3, syntax.text + "(n, u, v)");
    if (named.arguments == Arguments::Edges) arity(syntax, 2, syntax.text + "(u, v)");
    if (named.arguments == Arguments::Labels) arity(syntax, 1, syntax.text + "(p)");
    std::vector<Expr> args = each(syntax, &Resolver::any);
    if (args.size() == 1 && args[0].op == Op::Word && syntax.args[0].kind == SyntaxKind::Name &&
        format_.variables[args[0].variable + 1].cover == args[0].axis) {
      args[0] = letters(args[0]);  // A lone string stands for its characters.
    }
    for (std::size_t i = sized ? 1 : 0; i < args.size() && named.arguments != Arguments::Tuple;
         ++i) {
      if (args[i].op != Op::Variable || args[i].decimals > 0 || args[i].axis != args.back().axis ||
          (i + 1 < args.size() && args[i] == args.back())) {
        at(syntax.args[i])
            .fail(syntax.text + " takes integer variables of one loop here",
                  "as in permutation(p) or tree(n, u, v)");
      }
    }
    make(Op::And, args, syntax);  // Only to refuse loops that do not line up.
    Expr expr = covering(format_.apply(Op::Structure, std::move(args)), syntax);
    expr.structure = &named;
    if (sized && (!format_.encloses(expr.args[0].axis, expr.axis) || is_string(expr.args[0].op) ||
                  expr.args[0].decimals > 0)) {
      at(syntax.args[0]).fail("the number of vertices must be one integer", "as in tree(n, u, v)");
    }
    return expr;
  }

  const Format& format_;
  const Snippet& source_;
  Id context_;
};

void collect_branches(const Format& format, const Syntax& syntax, std::vector<Id>& branches) {
  for (const Syntax& arg : syntax.args) collect_branches(format, arg, branches);
  const std::vector<Id> found =
      syntax.kind == SyntaxKind::Name ? format.meanings(syntax.text) : std::vector<Id>();
  for (const Id id : found) {
    const Id branch = branch_of(format, format.axis_of(id));
    if (std::find(branches.begin(), branches.end(), branch) == branches.end())
      branches.push_back(branch);
  }
}

void spell_out(const Format& format, const Snippet& source, const Syntax& syntax,
               std::vector<Expr>& conditions) {
  if (syntax.kind == SyntaxKind::Call && syntax.text == "and") {
    for (const Syntax& part : syntax.args) spell_out(format, source, part, conditions);
    return;
  }
  std::vector<Id> branches{0};
  collect_branches(format, syntax, branches);
  bool resolved = false;
  for (const Id branch : branches) {
    try {
      Expr condition = Resolver(format, source, branch).condition(syntax);
      if (std::find(conditions.begin(), conditions.end(), condition) == conditions.end())
        conditions.push_back(std::move(condition));
      resolved = true;
    } catch (const Resolver::NotInBranch&) {
      continue;
    }
  }
  if (!resolved)
    fail_at(source, syntax.offset, "no branch declares all of these names",
            "write one constraint for each branch");
}

Expr one_number(const Format& format, const Snippet& source, const Syntax& syntax, Id axis) {
  try {
    Expr expr = Resolver(format, source, axis).number(syntax);
    if (format.encloses(expr.axis, axis)) return expr;
  } catch (const Resolver::NotInBranch&) {
    fail_at(source, syntax.offset, "this name belongs to other branches",
            "give each branch's variable its own name");
  }
  fail_at(source, syntax.offset, "one number is needed here, and this is many",
          "use sum, min or max");
}

}  // namespace

Expr resolve_count(const Format& format, const Snippet& source, const Syntax& syntax, Id axis) {
  Expr count = one_number(format, source, syntax, axis);
  if (count.decimals > 0 || (count.op == Op::Constant && count.value < 0)) {
    fail_at(source, syntax.offset, "a count must be a whole number, not below 0",
            "use an integer read earlier");
  }
  return count;
}

std::vector<Expr> resolve_constraint(const Format& format, const Snippet& source) {
  std::vector<Expr> conditions;
  spell_out(format, source, parse_expression(source), conditions);
  return conditions;
}

Expr resolve_measure(const Format& format, const Snippet& source) {
  return one_number(format, source, parse_expression(source), 0);
}

}  // namespace crosscheck
