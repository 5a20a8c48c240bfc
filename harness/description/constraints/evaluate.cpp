#include "harness/description/constraints/evaluate.hpp"

#include <boost/multiprecision/cpp_int.hpp>
#include <boost/multiprecision/miller_rabin.hpp>

#include <utility>

#include "harness/core/support/interrupt.hpp"
#include "harness/description/constraints/structure.hpp"
#include "harness/description/input/numbers.hpp"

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

bool is_prime_number(Wide number) { return is_prime(number); }
bool is_prime_number(const Big& number) {
  return number > 1 &&
         (number <= UINT64_MAX ? is_prime(static_cast<Wide>(number))
                               : boost::multiprecision::miller_rabin_test(number, 25));
}

// What is worked out from many rows, and is no fold of one element.
Wide statistic(Evaluator& evaluator, const Expr& expr, const Cursor& cursor) {
  if (expr.op == Op::Structure) return find_flaw(evaluator, expr, cursor) ? 0 : 1;
  Wide found = 0;
  if (expr.op == Op::Pairs) {
    evaluator.for_each_pair(expr, cursor, [&](Wide, Wide) { return ++found < expr.value; });
    return found;
  }
  const std::vector<Wide>& keys = evaluator.pool(expr.args, expr.axis, cursor);
  for (std::size_t i = 0; i < keys.size(); ++i)
    found = expr.op == Op::CommonDivisor ? common_divisor(found, keys[i])
                                         : found + (i == 0 || keys[i] != keys[i - 1] ? 1 : 0);
  return found;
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
    const auto holds = [&](const Expr& arg) { return of(arg, cursor) != 0; };
    switch (expr.op) {
      case Op::Constant: return Number(expr.value);
      case Op::Variable:
        return Number(input_.columns[expr.variable][cursor[format_.depth(expr.axis)]]);
      case Op::Order:
        if (expr.value == 0)
          return compare_strings(format_, input_, expr.args[0], cursor, expr.args[1], cursor);
        return compare_decimals(string_of(format_, input_, expr.args[0], cursor),
                                string_of(format_, input_, expr.args[1], cursor));
      case Op::Big:
        return decimal(string_at(format_, input_, expr.variable, cursor[format_.depth(expr.axis)]));
      case Op::Position: {
        const auto outer = static_cast<Id>(expr.value);
        return Number(
            1 + cursor[format_.depth(expr.axis)] -
            rows_under(format_, input_, expr.axis, outer, cursor[format_.depth(outer)]).begin);
      }
      case Op::Index: return Number(owner_.indices[static_cast<std::size_t>(expr.value)]);
      case Op::Exists: return owner_.place(expr, cursor) ? 1 : 0;
      case Op::At: {
        const std::optional<Row> row = owner_.place(expr, cursor);
        return Number(row ? input_.columns[expr.variable][*row] : 0);
      }
      case Op::Arithmetic: {
        const Number a = of(expr.args[0], cursor);
        return checked(
            apply(expr.arithmetic, a, expr.args.size() > 1 ? of(expr.args[1], cursor) : a));
      }
      case Op::Sum: return remembered(expr, cursor, Arithmetic::Add);
      case Op::Least: return remembered(expr, cursor, Arithmetic::Min);
      case Op::Greatest: return remembered(expr, cursor, Arithmetic::Max);
      case Op::CountDistinct:
      case Op::CommonDivisor:
      case Op::Pairs:
      case Op::Structure: return remembered(expr, cursor, std::nullopt);
      case Op::AtMost: return compare(expr, cursor, std::less_equal<>());
      case Op::Equal: return compare(expr, cursor, std::equal_to<>());
      case Op::Unequal: return compare(expr, cursor, std::not_equal_to<>());
      case Op::In:
        return compare(expr, cursor, [&](const Number& member, const Number& /*same*/) {
          return std::binary_search(expr.values.begin(), expr.values.end(), member);
        });
      case Op::And: return std::ranges::all_of(expr.args, holds) ? 1 : 0;
      case Op::Or: return std::ranges::any_of(expr.args, holds) ? 1 : 0;
      case Op::Word:
      case Op::Text:
      case Op::Span:
      case Op::Width: break;
    }
    throw std::logic_error("this expression has no value on an input");
  }

 private:
  template <class>
  friend class Pass;

  Number checked(Number value) {
    if constexpr (std::is_same_v<Number, Wide>) {
      overflowed |= magnitude(value) >= kInfinity;
      return saturate(value);
    } else {
      return value;
    }
  }

  Number decimal(const std::string& text) {
    Number value = 0;
    for (const char digit : text) {
      if (digit != '-' && !overflowed) value = checked(product(value, Number(10)) + (digit - '0'));
    }
    return text.starts_with('-') ? Number(-value) : value;
  }

  Number apply(Arithmetic op, const Number& a, const Number& b) {
    const auto none = [&] {
      undefined = true;
      return Number(0);
    };
    switch (op) {
      case Arithmetic::Add: return a + b;
      case Arithmetic::Subtract: return a - b;
      case Arithmetic::Multiply: return product(a, b);
      case Arithmetic::Divide: return b == 0 ? none() : floor_divide(a, b);
      case Arithmetic::Modulo: return b == 0 ? none() : floor_modulo(a, b);
      case Arithmetic::Power: return b < 0 ? none() : raise(a, b);
      case Arithmetic::Min: return std::min(a, b);
      case Arithmetic::Max: return std::max(a, b);
      case Arithmetic::Abs: return a < 0 ? Number(-a) : a;
      case Arithmetic::Gcd: return common_divisor(a, b);
      case Arithmetic::IsPrime: return is_prime_number(a) ? 1 : 0;
    }
    std::unreachable();
  }

  Number compare(const Expr& expr, const Cursor& cursor, auto holds) {
    Pass sides(owner_);
    const Number a = sides.of(expr.args[0], cursor);
    const Number b = expr.args.size() > 1 ? sides.of(expr.args[1], cursor) : a;
    overflowed |= sides.overflowed;
    return sides.vacuous || (!sides.undefined && holds(a, b)) ? 1 : 0;
  }

  Number aggregate(const Expr& expr, const Cursor& group, Arithmetic fold) {
    Number total = 0;
    bool first = true;
    for_each_row(format_, input_, expr.over, expr.axis, group, [&](const Cursor& cursor) {
      check_interrupt();
      const Number element = of(expr.args[0], cursor);
      total = std::exchange(first, false) ? element : checked(apply(fold, total, element));
      return true;
    });
    vacuous |= first && fold != Arithmetic::Add;
    return total;
  }

  // Without this, `x <= sum(a)` would add up `a` again for every x.
  Number remembered(const Expr& expr, const Cursor& cursor, std::optional<Arithmetic> fold) {
    const Row row = cursor[format_.depth(expr.axis)];
    auto known = owner_.remembered_.find(&expr);
    if (known == owner_.remembered_.end() || known->second.row != row)
      known = owner_.remembered_.insert_or_assign(&expr, work_out(expr, cursor, fold, row)).first;
    const Remembered& entry = known->second;
    undefined |= entry.undefined;
    vacuous |= entry.vacuous;
    if constexpr (std::is_same_v<Number, Wide>) {
      overflowed |= entry.exact != nullptr;
      return entry.value;
    } else {
      return entry.exact ? *static_cast<const Big*>(entry.exact.get()) : Big(entry.value);
    }
  }

  Remembered work_out(const Expr& expr, const Cursor& cursor, std::optional<Arithmetic> fold,
                      Row row) {
    if (!fold) return {row, statistic(owner_, expr, cursor)};
    Pass<Wide> quick(owner_);
    const Wide value = quick.aggregate(expr, cursor, *fold);
    if (!quick.overflowed) return {row, value, nullptr, quick.undefined, quick.vacuous};
    Pass<Big> exact(owner_);
    auto big = std::make_shared<const Big>(exact.aggregate(expr, cursor, *fold));
    return {row, value, std::move(big), exact.undefined, exact.vacuous};
  }

  Evaluator& owner_;
  const Format& format_;
  const Input& input_;
};

std::optional<Wide> Evaluator::value(const Expr& expr, const Cursor& cursor) {
  check_interrupt();
  Pass<Wide> quick(*this);
  const Wide result = quick.of(expr, cursor);
  if (!quick.overflowed)
    return quick.undefined || quick.vacuous ? std::nullopt : std::optional(result);
  Pass<Big> exact(*this);
  const Big big = exact.of(expr, cursor);
  if (exact.undefined || exact.vacuous) return std::nullopt;
  return static_cast<Wide>(std::clamp(big, Big(-kInfinity), Big(kInfinity)));
}

}  // namespace crosscheck
