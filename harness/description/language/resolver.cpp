#include "harness/description/language/resolver.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "harness/core/support/text.hpp"
#include "harness/description/language/bigints.hpp"
#include "harness/description/language/positions.hpp"
#include "harness/description/structures/structures.hpp"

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

bool has_division(const Syntax& syntax) {
  return (syntax.kind == SyntaxKind::Call && syntax.text == "/") ||
         std::ranges::any_of(syntax.args, has_division);
}

}  // namespace

Expr Resolver::condition(const Syntax& syntax) {
  Expr expr = any(syntax);
  if (!is_condition(expr.op))
    at(syntax).fail("this is a value, not a condition",
                    "compare it with something, as in 1 <= n <= 100");
  return expr;
}

void Resolver::arity(const Syntax& call, std::size_t count, const std::string& usage) const {
  if (call.args.size() != count)
    at(call).fail(fmt::format("{} takes {}", call.text, counted(count, "argument")),
                  fmt::format("as in {}", usage));
}

Expr Resolver::as_number(Expr expr, const Syntax& syntax) const {
  if (expr.op == Op::Text && expr.values.size() == 1) return constant(expr.values[0]);
  if (is_big(expr)) expr.op = Op::Big;
  if (is_string(expr.op))
    at(syntax).fail("a string is not a number",
                    "use len(s) for its length, and s in [a-z] for its characters");
  return expr;
}

bool Resolver::is_big(const Expr& expr) const {
  return expr.op == Op::Word && format_.variables[expr.variable].big;
}

Expr Resolver::name(const Syntax& syntax) const {
  std::vector<Id> found = format_.meanings(syntax.text);
  if (found.empty() && (syntax.text == "i" || syntax.text == "j"))
    return {.op = Op::Index, .value = syntax.text == "j" ? 1 : 0};
  if (found.empty()) {
    const std::size_t mark = syntax.text.rfind('_');
    const std::string stem = syntax.text.substr(0, mark);
    at(syntax).fail("unknown name " + quote(syntax.text),
                    format_.find(stem) == kNone
                        ? suggest(syntax.text, format_.names())
                        : fmt::format("write {0} for every element, or {0}[{1}] for a position",
                                      stem, syntax.text.substr(mark + 1)));
  }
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

Expr Resolver::literal(const Syntax& syntax) const {
  if (syntax.text.ends_with(".000") && std::ranges::none_of(format_.variables, &Variable::decimals))
    at(syntax).fail("a point starts the decimals, and this input has only integers",
                    "write thousands as 1000 or 1_000");
  return parse_number(syntax.text, at(syntax));
}

// Whether a real number takes part in the expression.
bool Resolver::has_real(const Syntax& syntax) const {
  if (syntax.kind == SyntaxKind::Number) return literal(syntax).decimals > 0;
  if (syntax.kind == SyntaxKind::Name) return name(syntax).decimals > 0;
  if (syntax.text == "count" || syntax.text == "len") return false;
  return std::ranges::any_of(syntax.args, [&](const Syntax& arg) { return has_real(arg); });
}

// Among reals `/` is exact, so each side of a comparison becomes a fraction with a positive
// constant below, and x <= 1/2 becomes x * 2 <= 1.
std::pair<Expr, Expr> Resolver::fraction(const Syntax& syntax) {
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

Expr Resolver::product(const Expr& a, const Expr& b, const Syntax& syntax) const {
  return b == constant(1) ? a : make(Arithmetic::Multiply, {a, b}, syntax);
}

void Resolver::fail_real_division(const Syntax& syntax) const {
  at(syntax).fail("among reals, only a side of a comparison can be divided, by a positive constant",
                  "multiply instead: write x / y <= 2 as x <= 2 * y, and 1/2 as 0.5");
}

Expr Resolver::any(const Syntax& syntax) {
  switch (syntax.kind) {
    case SyntaxKind::Number: return literal(syntax);
    case SyntaxKind::Name: return syntax.args.empty() ? name(syntax) : element(syntax, false);
    case SyntaxKind::Text: return {.op = Op::Text, .values = codes(syntax.text)};
    case SyntaxKind::Call: return call(syntax);
    case SyntaxKind::Class:
    case SyntaxKind::Set: break;
  }
  at(syntax).fail("a set belongs after `in`", "as in x in {0, 1} or s in [a-z]");
}

// A value at subscripts. Of a string, that is a character, or else its `length`.
Expr Resolver::element(const Syntax& syntax, bool length) {
  const Expr whole = name(syntax);
  const Id variable = whole.op == Op::Word && !length ? whole.variable + 1 : whole.variable;
  const std::size_t dimensions = variable == kNone ? 0 : format_.dimensions(variable).size();
  if (dimensions != syntax.args.size() || is_big(whole))
    at(syntax).fail(
        is_big(whole)
            ? "a :bigint takes no subscript"
            : fmt::format("{} takes {}", quote(syntax.text), counted(dimensions, "subscript")),
        whole.op == Op::Word
            ? "w[i][j] is a character and len(w[i]) a length; compare whole strings with sorted, "
              "distinct or `in`"
            : "an array takes one for each dimension, and a value in a repeat one for its row");
  return subscripted(format_, variable, each(syntax, &Resolver::number), at(syntax));
}

// A :bigint, or a constant as its digits.
std::optional<Expr> Resolver::decimal(const Syntax& syntax) const {
  if (syntax.kind == SyntaxKind::Name && syntax.args.empty() && is_big(name(syntax)))
    return name(syntax);
  const std::optional<std::string> digits = decimal_of(syntax);
  return digits ? std::optional(Expr{.op = Op::Text, .values = codes(*digits)}) : std::nullopt;
}

std::optional<Expr> Resolver::compare_as_decimals(const Syntax& syntax) const {
  if (std::ranges::none_of(syntax.args, [&](const Syntax& side) {
        return side.kind == SyntaxKind::Name && is_big(name(side));
      }))
    return std::nullopt;
  std::optional<Expr> left = decimal(syntax.args[0]);
  std::optional<Expr> right = decimal(syntax.args[1]);
  if (!left || !right) return std::nullopt;
  if (syntax.text[0] == '>') std::swap(left, right);
  Expr order = make(Op::Order, {*left, *right}, syntax);
  order.value = 1;
  return format_.apply(syntax.text == "=="   ? Op::Equal
                       : syntax.text == "!=" ? Op::Unequal
                                             : Op::AtMost,
                       {order, constant(syntax.text.size() == 1 ? -1 : 0)});
}

std::vector<Expr> Resolver::each(const Syntax& syntax, Expr (Resolver::*resolve)(const Syntax&)) {
  std::vector<Expr> args;
  args.reserve(syntax.args.size());
  for (const Syntax& arg : syntax.args) args.push_back((this->*resolve)(arg));
  return args;
}

Expr Resolver::call(const Syntax& syntax) {
  const std::string& called = syntax.text;
  const bool comparison = called.find_first_of("<>=") != std::string::npos;
  if (const auto decimals = comparison ? compare_as_decimals(syntax) : std::nullopt)
    return *decimals;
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
  if (called == "gcd" && syntax.args.size() > 1)
    return folded(Arithmetic::Gcd, each(syntax, &Resolver::number), syntax);
  if (called == "gcd" || called == "count_distinct") return statistic(syntax);
  if (called == "prime") {
    arity(syntax, 1, "prime(p)");
    return make(Op::Equal,
                {make(Arithmetic::IsPrime, {integer(syntax.args[0])}, syntax), constant(1)},
                syntax);
  }
  if (called == "all")
    at(syntax).fail("all(...) pools values for distinct, count_distinct, gcd, sum, count or `in`",
                    "to bound several names, list them: 1 <= a, b <= 9");
  if ((called == "sum" || called == "count") && is_pool(syntax.args[0]))
    return total_of_all(syntax);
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
  std::vector<std::string> known = {
      "min", "max", "abs", "len", "sum", "count", "whole", "gcd", "prime", "count_distinct", "all"};
  for (const Structure* other : kStructures) known.emplace_back(other->name);
  at(syntax).fail("unknown function " + quote(called), suggest(called, known));
}

// A character counts as its code, so that "2" would be 50.
void Resolver::refuse_mixing(const Expr& value, const Expr& other, const Syntax& syntax) const {
  bool characters = false;
  for_each_node(value, [&](const Expr& node) {
    characters |= node.variable != kNone && node.op != Op::Exists &&
                  format_.variables[node.variable].kind == VariableKind::Character;
  });
  if (other.op == Op::Text && !characters && !is_string(value.op))
    at(syntax).fail("this compares a number with text",
                    "drop the quotes, or declare the variable as :char or :string");
  if (characters && (value.op == Op::Variable || value.op == Op::At) && other.op == Op::Constant &&
      other.value >= 0 && other.value <= 9)
    at(syntax).fail("this compares a character with a number",
                    R"(put the digit in quotes, as in c == "1", or write c in [0-9])");
}

Expr Resolver::compare(const std::string& symbol, Expr left, Expr right,
                       const Syntax& syntax) const {
  if (is_big(left) != is_big(right) && is_string(left.op) && is_string(right.op))
    at(syntax).fail("this compares a number with text",
                    "drop the quotes, or declare the variable as :string");
  if (is_string(left.op) && is_string(right.op) && !is_big(left)) {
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

Expr Resolver::in_values(Expr subject, std::vector<std::int64_t> values) const {
  std::sort(values.begin(), values.end());
  values.erase(std::unique(values.begin(), values.end()), values.end());
  Expr expr = format_.apply(Op::In, {std::move(subject)});
  expr.values = std::move(values);
  return expr;
}

Expr Resolver::membership(const Expr& subject, const Syntax& set) {
  if (set.kind == SyntaxKind::Class) {
    const bool characters = subject.op == Op::Word ||
                            ((subject.op == Op::Variable || subject.op == Op::At) &&
                             format_.variables[subject.variable].kind == VariableKind::Character);
    if (!characters)
      at(set).fail("[...] is a class of characters, and this is a number",
                   "write a range as 1 <= x <= 9, and a set as {1, 5}");
    return in_values(subject.op == Op::Word ? letters(subject) : subject, codes(set.text));
  }
  if (set.kind == SyntaxKind::Name || is_pool(set)) return member(subject, set);
  if (set.kind != SyntaxKind::Set)
    at(set).fail("expected a set or an array after `in`",
                 "as in x in {0, 1}, s in [a-z] or k in a");
  std::vector<Expr> options;
  std::vector<std::int64_t> values;
  for (const Syntax& member : set.args) {
    options.push_back(compare("==", subject, any(member), member));
    const std::vector<Expr>& sides = options.back().args;
    if (sides[0] == subject && sides[1].op == Op::Constant && kInt64.has(sides[1].value))
      values.push_back(kInt64.clamp(sides[1].value));
  }
  return values.size() == options.size() ? in_values(subject, values) : make(Op::Or, options, set);
}

Expr Resolver::folded(Arithmetic op, const std::vector<Expr>& args, const Syntax& syntax) const {
  Expr result = args[0];
  for (std::size_t i = 1; i < args.size(); ++i) result = make(op, {result, args[i]}, syntax);
  if (op == Arithmetic::Gcd && result.decimals > 0)
    at(syntax).fail("gcd takes integers", "as in gcd(a, b) == 1");
  return result;
}

Expr Resolver::integer(const Syntax& syntax) {
  Expr expr = number(syntax);
  if (expr.decimals > 0) at(syntax).fail("an integer is needed here", "this has decimals");
  return expr;
}

}  // namespace crosscheck
