#include "harness/description/language/arithmetic.hpp"

#include <charconv>

#include "harness/core/support/text.hpp"
#include "harness/description/constraints/evaluate.hpp"

namespace crosscheck {
namespace {

constexpr int kMaxDecimals = 36;
constexpr int kMaxExponent = 1000;

Expr fold(const Format& format, Expr expr) {
  if (!is_fixed(expr) || is_condition(expr.op)) return expr;
  const Input nothing;
  const auto value = Evaluator(format, nothing).value(expr, {});
  if (!value || magnitude(*value) >= kInfinity) return expr;
  return {.value = *value, .decimals = expr.decimals};
}

int power_decimals(const Expr& base, const Expr& exponent, const SourcePlace& place) {
  const bool fixed = exponent.op == Op::Constant;
  if (exponent.decimals > 0 || (fixed && exponent.value < 0) || (!fixed && base.decimals > 0)) {
    place.fail("the exponent must be a whole number, not below 0", "write a small number as 1e-6");
  }
  if (is_fixed(exponent) &&
      (!fixed || exponent.value > kMaxExponent || (is_fixed(base) && base.op != Op::Constant))) {
    place.fail("this power is too large",
               "an exponent is at most 1000, but in a plain bound on a :bigint");
  }
  return fixed ? base.decimals * static_cast<int>(exponent.value) : 0;
}

// The same quantity, held with at least `decimals` decimals.
Expr rescale(const Format& format, Expr expr, int decimals) {
  if (expr.decimals >= decimals) return expr;
  const Wide factor = power(10, decimals - expr.decimals);
  Expr scaled = format.apply(Arithmetic::Multiply, {std::move(expr), constant(factor)});
  scaled.decimals = decimals;
  return fold(format, std::move(scaled));
}

// Gives the arguments one number of decimals, and returns it.
int align_decimals(const Format& format, std::vector<Expr>& args) {
  int decimals = 0;
  for (const Expr& arg : args) decimals = std::max(decimals, arg.decimals);
  for (Expr& arg : args) arg = rescale(format, std::move(arg), decimals);
  return decimals;
}

Expr on_one_row(const Format& format, Expr expr, const SourcePlace& place) {
  for (const Expr& arg : expr.args) {
    if (!format.encloses(arg.axis, expr.axis)) {
      place.fail("these values belong to loops of different lengths",
                 "arrays compare element by element; use a[i] and b[j] for every pair, `in` for "
                 "membership, all(a, b) to pool them, or sum, min or max");
    }
  }
  return expr;
}

}  // namespace

Expr parse_number(std::string_view text, const SourcePlace& place) {
  const auto refuse = [&] {
    place.fail(quote(text) + " is not a number that crosscheck can hold",
               "write numbers as 12, 1_000, 2e5, 10^9 or 0.25, and products as 2 * n");
  };
  const std::size_t mark = std::min(text.find_first_of("eE"), text.size());
  int exponent = 0;
  if (mark < text.size()) {
    const std::string_view digits =
        text.substr(mark + (text.substr(mark + 1).starts_with('+') ? 2 : 1));
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), exponent);
    if (error != std::errc() || end != digits.end() || magnitude(exponent) > kMaxDecimals) refuse();
  }
  Wide value = 0;
  bool fraction = false;
  for (const char c : text.substr(0, mark)) {
    if (c == '.' && !fraction) {
      fraction = true;
    } else if (c >= '0' && c <= '9') {
      value = times(value, 10) + (c - '0');
      exponent -= fraction ? 1 : 0;
    } else if (c != '_') {
      refuse();
    }
  }
  if (value >= kInfinity) refuse();
  for (; exponent < 0 && value % 10 == 0; ++exponent) value /= 10;
  value = times(value, power(10, exponent));
  if (value >= kInfinity || -exponent > kMaxDecimals) refuse();
  return {.value = value, .decimals = std::max(0, -exponent)};
}

Expr combine(const Format& format, Op op, std::vector<Expr> args, const SourcePlace& place) {
  align_decimals(format, args);
  return fold(format, on_one_row(format, format.apply(op, std::move(args)), place));
}

Expr combine(const Format& format, Arithmetic op, std::vector<Expr> args,
             const SourcePlace& place) {
  // Bounds on a square are tighter than on a product.
  if (op == Arithmetic::Multiply && args[0] == args[1]) {
    op = Arithmetic::Power;
    args[1] = constant(2);
  }
  int decimals = 0;
  if (op == Arithmetic::Multiply) {
    decimals = args[0].decimals + args[1].decimals;
  } else if (op == Arithmetic::Power) {
    decimals = power_decimals(args[0], args[1], place);
  } else {
    decimals = align_decimals(format, args);
  }
  if (decimals > kMaxDecimals) place.fail("this has too many decimals", "36 is the most");
  if ((op == Arithmetic::Divide || op == Arithmetic::Modulo) && args[1].op == Op::Constant &&
      args[1].value == 0) {
    place.fail("division by zero", "change the divisor");
  }

  Expr expr = on_one_row(format, format.apply(op, std::move(args)), place);
  expr.decimals = op == Arithmetic::Divide ? 0 : decimals;
  return fold(format, std::move(expr));
}

}  // namespace crosscheck
