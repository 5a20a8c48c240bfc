#include "harness/description/language/bigints.hpp"

#include <boost/multiprecision/cpp_int.hpp>

#include <fmt/format.h>
#include <map>

#include "harness/description/constraints/structure.hpp"
#include "harness/description/input/numbers.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kMostDigits = 100'000;

std::optional<std::string> worked_out(const std::string& symbol, const std::string& left,
                                      const std::string& right) {
  using Big = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                            boost::multiprecision::et_off>;
  if (left.size() + right.size() > kMostDigits) return std::nullopt;
  const Big a(left);
  const Big b(right);
  if (symbol == "^" && b >= 0 && b * left.size() <= kMostDigits)
    return pow(a, static_cast<unsigned>(b)).str();
  if (symbol == "+" || symbol == "-" || symbol == "*")
    return (symbol == "+" ? a + b : symbol == "-" ? a - b : a * b).str();
  return std::nullopt;
}

// For a name and whether it is bounded above: whether every bound so far has passed 64 bits.
using Sides = std::map<std::pair<std::string, bool>, bool>;

void collect(const Syntax& syntax, Sides& sides) {
  if (syntax.kind != SyntaxKind::Call) return;
  if (syntax.text == "and") {
    for (const Syntax& part : syntax.args) collect(part, sides);
  }
  if (syntax.text[0] != '<' && syntax.text[0] != '>') return;
  for (const int side : {0, 1}) {
    std::optional<std::string> bound = decimal_of(syntax.args[1 - side]);
    if (!bound || syntax.args[side].kind != SyntaxKind::Name) continue;
    const bool above = (side == 0) == (syntax.text[0] == '<');
    if (syntax.text.size() == 1) bound = next_decimal(*bound, above ? -1 : 1);
    const std::string limit = std::to_string(above ? INT64_MAX : INT64_MIN);
    const int order =
        compare_decimals(Column(bound->begin(), bound->end()), Column(limit.begin(), limit.end()));
    sides.try_emplace({syntax.args[side].text, above}, true).first->second &=
        order == (above ? 1 : -1);
  }
}

// The constant that bounds a :bigint from above or below, by way of others if need be.
std::optional<Column> decimal_bound(const Rules& stated, Id length, bool above, int depth = 0) {
  std::optional<Column> tightest;
  for (const Rule& rule : stated) {
    if (!is_decimal_comparison(rule.condition) || rule.condition.op == Op::Unequal) continue;
    const std::vector<Expr>& sides = rule.condition.args[0].args;
    const std::size_t own = sides[0].variable == length ? 0 : 1;
    if (sides[own].variable != length || (rule.condition.op == Op::AtMost && above != (own == 0)))
      continue;
    const Expr& other = sides[1 - own];
    std::optional<Column> bound = other.op == Op::Text ? other.values
                                  : depth < 4 && other.axis == sides[own].axis
                                      ? decimal_bound(stated, other.variable, above, depth + 1)
                                      : std::optional<Column>();
    if (bound && rule.condition.args[1].value < 0) {
      const std::string inside = next_decimal({bound->begin(), bound->end()}, above ? -1 : 1);
      bound.emplace(inside.begin(), inside.end());
    }
    if (bound && (!tightest || compare_decimals(*bound, *tightest) == (above ? -1 : 1)))
      tightest = bound;
  }
  return tightest;
}

// Its sign and its length follow from its bounds.
void add_bigint_rules(const Format& format, Id length, const Rules& stated, Rules& rules) {
  const std::optional<Column> low = decimal_bound(stated, length, false);
  const std::optional<Column> high = decimal_bound(stated, length, true);
  const bool negative = !low || low->front() == '-';
  const bool positive = !high || high->front() != '-';

  const Snippet source =
      format.implying(fmt::format("that {} is within its bounds", format.variables[length].name));
  // A bound that comes by way of another variable is known before that one is.
  for (const bool above : {true, false}) {
    const std::optional<Column>& bound = above ? high : low;
    if (!bound) continue;
    Expr word = format.read(length);
    word.op = Op::Word;
    ++word.needs;
    const Expr text{.op = Op::Text, .values = *bound};
    Expr order = format.apply(Op::Order, above ? std::vector{word, text} : std::vector{text, word});
    order.value = 1;
    rules.push_back(at_most(format, std::move(order), constant(0), source));
  }
  if (!negative) {
    Expr digits = format.apply(Op::In, {format.read(length + 1)});
    for (char digit = '0'; digit <= '9'; ++digit) digits.values.push_back(digit);
    rules.push_back(make_rule(std::move(digits), source));
  }
  if (low && high)
    rules.push_back(at_most(format, format.read(length),
                            constant(std::max(low->size(), high->size())), source));
  if (!negative || !positive)
    rules.push_back(
        at_most(format, constant((negative ? high : low)->size()), format.read(length), source));
  // Of two that are not negative, the lesser is no longer.
  for (const Rule& rule : stated) {
    if (negative || !is_decimal_comparison(rule.condition) || rule.condition.op == Op::Unequal)
      continue;
    const std::vector<Expr>& sides = rule.condition.args[0].args;
    if (sides[0].variable == length && sides[1].op == Op::Word)
      rules.push_back(
          at_most(format, format.read(length), format.read(sides[1].variable), rule.source));
  }
}

}  // namespace

Rules with_bigint_rules(const Format& format, Rules rules, Rules context) {
  if (std::ranges::none_of(rules, is_decimal_comparison, &Rule::condition)) return rules;
  context.append_range(rules);
  for (Id id = 0; id < format.variables.size(); ++id) {
    if (format.variables[id].big && !format.is_letters(id))
      add_bigint_rules(format, id, context, rules);
  }
  return rules;
}

std::optional<std::string> decimal_of(const Syntax& syntax) {
  // Powers of ten, which may have a million digits, need no arithmetic.
  if (syntax.kind == SyntaxKind::Call && syntax.args.size() == 2) {
    const std::optional<std::string> left = decimal_of(syntax.args[0]);
    const std::optional<std::string> right = left ? decimal_of(syntax.args[1]) : std::nullopt;
    if (!left || !right) return std::nullopt;
    if (syntax.text == "^" && left == "10" && right->size() < 8 && !right->starts_with('-'))
      return "1" + std::string(std::stoul(*right), '0');
    if (syntax.text == "-" && left == "0")
      return right == "0" ? right : right->starts_with('-') ? right->substr(1) : "-" + *right;
    if ((syntax.text == "+" || syntax.text == "-") && right == "1")
      return next_decimal(*left, syntax.text == "+" ? 1 : -1);
    return worked_out(syntax.text, *left, *right);
  }
  if (syntax.kind != SyntaxKind::Number) return std::nullopt;
  std::string digits = syntax.text;
  std::erase(digits, '_');
  const std::size_t mark = std::min(digits.find_first_of("eE"), digits.size());
  const std::string zeros = mark == digits.size() ? "0" : digits.substr(mark + 1);
  digits.resize(mark);
  if (zeros.empty() || zeros.size() > 6 ||
      (digits + zeros).find_first_not_of("0123456789") != std::string::npos)
    return std::nullopt;
  digits.erase(0, digits.find_first_not_of('0'));
  return digits.empty() ? "0" : digits.append(std::stoul(zeros), '0');
}

std::set<std::string> names_beyond_64_bits(const std::vector<Snippet>& constraints) {
  Sides sides;
  for (const Snippet& constraint : constraints) collect(parse_expression(constraint), sides);
  std::set<std::string> names;
  for (const auto& [side, beyond] : sides) {
    if (beyond) names.insert(side.first);
  }
  return names;
}

}  // namespace crosscheck
