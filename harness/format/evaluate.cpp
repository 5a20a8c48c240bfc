#include "harness/format/evaluate.hpp"

#include <boost/multiprecision/cpp_int.hpp>

#include "harness/format/structure.hpp"

namespace crosscheck {
namespace {

using Big = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                          boost::multiprecision::et_off>;

// A power with more bits than this counts as 2^kMaxBits, far beyond any sum of 64-bit values.
constexpr unsigned kMaxBits = 8192;

Wide product(Wide a, Wide b) { return times(a, b); }
Big product(const Big& a, const Big& b) { return a * b; }

Wide raise(Wide base, Wide exponent) { return power(base, exponent); }
Big raise(const Big& base, const Big& exponent) {
  if (exponent == 0) return 1;
  const int sign = base < 0 && exponent % 2 == 1 ? -1 : 1;
  if (abs(base) <= 1) return abs(base) * sign;
  if (exponent * msb(abs(base)) > kMaxBits) return (Big(1) << kMaxBits) * sign;
  return pow(base, static_cast<unsigned>(exponent));
}

}  // namespace

// One evaluation. It is tried in 128 bits, and again in Big if a value on the way was too large.
template <class Number>
class Evaluator::Pass {
 public:
  explicit Pass(Evaluator& owner) : owner_(owner), format_(owner.format_), input_(owner.input_) {}

  bool overflowed = false;
  bool undefined = false;
  bool vacuous = false;

  Number of(const Expr& expr, const Cursor& cursor) {
    if (expr.op == Op::Constant) return Number(expr.value);
    if (expr.op == Op::Variable)
      return Number(input_.columns[expr.variable][cursor[format_.depth(expr.axis)]]);
    if (expr.op == Op::Order)
      return compare_strings(format_, input_, expr.args[0], cursor, expr.args[1], cursor);
    if (expr.over != kNone) return remembered(expr, cursor);
    if (is_condition(expr.op)) return test(expr, cursor) ? 1 : 0;
    const Number a = of(expr.args[0], cursor);
    if (expr.op == Op::Abs) return a < 0 ? Number(-a) : a;
    return checked(arithmetic(expr.op, a, of(expr.args[1], cursor)));
  }

 private:
  Number checked(Number value) {
    if constexpr (std::is_same_v<Number, Wide>) {
      overflowed |= magnitude(value) >= kInfinity;
      return saturate(value);
    } else {
      return value;
    }
  }

  Number arithmetic(Op op, const Number& a, const Number& b) {
    if (((op == Op::Divide || op == Op::Modulo) && b == 0) || (op == Op::Power && b < 0)) {
      undefined = true;
      return 0;
    }
    switch (op) {
      case Op::Add:
      case Op::Sum: return a + b;
      case Op::Subtract: return a - b;
      case Op::Multiply: return product(a, b);
      case Op::Divide: return floor_divide(a, b);
      case Op::Modulo: return floor_modulo(a, b);
      case Op::Power: return raise(a, b);
      case Op::Min:
      case Op::Least: return std::min(a, b);
      default: return std::max(a, b);
    }
  }

  bool test(const Expr& expr, const Cursor& cursor) {
    const auto holds = [&](const Expr& arg) { return test(arg, cursor); };
    if (expr.op == Op::And) return std::all_of(expr.args.begin(), expr.args.end(), holds);
    if (expr.op == Op::Or) return std::any_of(expr.args.begin(), expr.args.end(), holds);
    if (is_structure(expr.op)) return remembered(expr, cursor) != 0;

    Pass sides(owner_);
    const Number a = sides.of(expr.args[0], cursor);
    const Number b = expr.op == Op::In ? Number(0) : sides.of(expr.args[1], cursor);
    overflowed |= sides.overflowed;
    if (sides.vacuous || sides.undefined) return sides.vacuous;
    if (expr.op == Op::In) return std::binary_search(expr.values.begin(), expr.values.end(), a);
    return expr.op == Op::AtMost ? a <= b : (a == b) == (expr.op == Op::Equal);
  }

  Number aggregate(const Expr& expr, const Cursor& group) {
    if (is_structure(expr.op)) return find_flaw(owner_, expr, group) ? 0 : 1;
    Number total = 0;
    bool first = true;
    for_each_row(format_, input_, expr.over, expr.axis, group, [&](const Cursor& cursor) {
      const Number element = of(expr.args[0], cursor);
      total = std::exchange(first, false) ? element : checked(arithmetic(expr.op, total, element));
      return true;
    });
    vacuous |= first && expr.op != Op::Sum;
    return total;
  }

  // Without this, `x <= sum(a)` would add up `a` again for every x.
  Number remembered(const Expr& expr, const Cursor& cursor) {
    const Row row = cursor[format_.depth(expr.axis)];
    std::vector<Remembered>& known = owner_.remembered_;
    for (const Remembered& entry : known) {
      if (entry.expr == &expr && entry.row == row) return Number(entry.value);
    }
    Number value = aggregate(expr, cursor);
    if constexpr (std::is_same_v<Number, Wide>) {
      std::erase_if(known, [&](const Remembered& entry) { return entry.expr == &expr; });
      if (!overflowed && !undefined && !vacuous) known.push_back({&expr, row, value});
    }
    return value;
  }

  Evaluator& owner_;
  const Format& format_;
  const Input& input_;
};

std::optional<Wide> Evaluator::value(const Expr& expr, const Cursor& cursor) {
  Pass<Wide> quick(*this);
  const Wide result = quick.of(expr, cursor);
  if (!quick.overflowed)
    return quick.undefined || quick.vacuous ? std::nullopt : std::optional(result);
  Pass<Big> exact(*this);
  const Big big = exact.of(expr, cursor);
  if (exact.undefined || exact.vacuous) return std::nullopt;
  return static_cast<Wide>(std::clamp(big, Big(-kInfinity), Big(kInfinity)));
}

bool lay_out(const Format& format, Input& input, Id axis, std::size_t most) {
  std::vector<Row>& starts = input.starts[axis];
  starts.reserve(input.rows(format.axes[axis].parent) + 1);
  starts.assign(1, 0);
  Evaluator evaluator(format, input);
  return for_each_row(format, input, format.axes[axis].parent, [&](const Cursor& cursor) {
    const Wide count = evaluator.value(format.axes[axis].count, cursor).value_or(-1);
    if (count < 0 || count + starts.back() > static_cast<Wide>(most)) return false;
    starts.push_back(starts.back() + static_cast<Row>(count));
    return true;
  });
}

bool arrange(const Format& format, Input& input) {
  // Axes and variables are both numbered in reading order, and a count reads only earlier
  // variables.
  Id next_axis = 1;
  for (Id variable = 0; variable <= format.variables.size(); ++variable) {
    for (; next_axis < format.axes.size() && format.axes[next_axis].count.needs <= variable;
         ++next_axis) {
      if (!lay_out(format, input, next_axis)) return false;
    }
    if (variable < format.variables.size() &&
        input.columns[variable].size() != input.rows(format.axis_of(variable)))
      return false;
  }
  return true;
}

bool counts_match(const Format& format, const Input& input) {
  Evaluator evaluator(format, input);
  for (Id axis = 1; axis < format.axes.size(); ++axis) {
    const Id parent = format.axes[axis].parent;
    const auto matches = [&](const Cursor& cursor) {
      return evaluator.value(format.axes[axis].count, cursor) ==
             Wide{input.children(axis, cursor[format.depth(parent)]).size()};
    };
    if (!for_each_row(format, input, parent, matches)) return false;
  }
  return true;
}

}  // namespace crosscheck
