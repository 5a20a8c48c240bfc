#include "harness/description/language/positions.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "harness/core/support/sequences.hpp"

namespace crosscheck {
namespace {

// Bits for i and j.
unsigned indices_in(const Expr& expr) {
  unsigned found = expr.op == Op::Index ? 1U << static_cast<unsigned>(expr.value) : 0;
  for (const Expr& arg : expr.args) found |= expr.op == Op::Pairs ? 0 : indices_in(arg);
  return found;
}

bool lines_up(const Format& format, const Expr& expr) {
  return std::ranges::all_of(expr.args, [&](const Expr& arg) {
    return expr.over != kNone || expr.op == Op::Pairs || expr.op == Op::CountDistinct ||
           expr.op == Op::CommonDivisor ||
           (format.encloses(arg.axis, expr.axis) && lines_up(format, arg));
  });
}

Expr negated(const Format& format, Expr condition) {
  if (condition.op != Op::Equal)
    return format.apply(Op::Equal, {std::move(condition), constant(0)});
  condition.op = Op::Unequal;
  return condition;
}

// Its At nodes, but for those inside an aggregate.
void collect_places(const Expr& expr, std::vector<const Expr*>& places) {
  if (expr.op == Op::At &&
      std::ranges::none_of(places, [&](const Expr* other) { return *other == expr; }))
    places.push_back(&expr);
  if (expr.over != kNone || expr.op == Op::Pairs || expr.op == Op::Exists) return;
  for (const Expr& arg : expr.args) collect_places(arg, places);
}

// One condition for each subscripted value: that it exists.
std::vector<Expr> existence_of(const Format& format, const Expr& expr) {
  std::vector<const Expr*> places;
  collect_places(expr, places);
  std::vector<Expr> conditions;
  for (const Expr* at : places) {
    Expr exists = *at;
    exists.op = Op::Exists;
    exists.decimals = 0;
    exists.needs = std::max(at->variable, format.apply(Op::Exists, at->args).needs);
    conditions.push_back(format.apply(Op::Equal, {std::move(exists), constant(1)}));
  }
  return conditions;
}

Expr position_on(const Format& format, Id axis, Id outer) {
  Id list = axis;
  while (format.axes[list].branch && format.axes[list].parent != outer)
    list = format.axes[list].parent;
  const Expr& count = format.axes[list].count;
  return {.op = Op::Position,
          .value = outer,
          .axis = axis,
          .needs = format.rows(axis, outer).needs,
          .args = {count}};
}

// An expression as it stands on the rows of one of its subscripted variables.
struct Anchored {
  Id axis = 0;
  Expr expr = {};
  std::vector<Expr> needs = {};  // For the row to stand for some i and j.
};

class Anchoring {
 public:
  Anchoring(const Format& format, const Expr& anchor) : format_(format), anchor_(anchor) {}

  std::optional<Anchored> apply(const Expr& expr) {
    Id outer = format_.variables[anchor_.variable].cover;
    for (std::size_t level = 0; level < anchor_.args.size(); ++level) {
      const auto axis = static_cast<Id>(anchor_.values[level]);
      if (!equate(anchor_.args[level], position_on(format_, axis, std::exchange(outer, axis))))
        return std::nullopt;
    }
    result_.axis = outer;
    result_.expr = replaced(expr);
    result_.needs.append_range(existence_of(format_, result_.expr));
    const bool fits =
        lines_up(format_, result_.expr) &&
        (format_.encloses(result_.expr.axis, outer) || format_.encloses(outer, result_.expr.axis));
    return fits && indices_in(result_.expr) == 0 ? std::optional(result_) : std::nullopt;
  }

 private:
  bool is_open(const Expr& expr) const { return has_free_index(replaced(expr)); }

  // Solves subscript == position for the index in it.
  bool equate(const Expr& subscript, const Expr& position) {
    if (!is_open(subscript)) {
      result_.needs.push_back(format_.apply(Op::Equal, {position, replaced(subscript)}));
      return true;
    }
    if (subscript.op == Op::Index) {
      values_[static_cast<std::size_t>(subscript.value)] = position;
      return true;
    }
    if (subscript.op != Op::Arithmetic || subscript.args.size() != 2 ||
        is_open(subscript.args[0]) == is_open(subscript.args[1]))
      return false;
    const bool first = is_open(subscript.args[0]);
    const Expr& open = subscript.args[first ? 0 : 1];
    const Expr other = replaced(subscript.args[first ? 1 : 0]);
    if (subscript.is(Arithmetic::Add))
      return equate(open, format_.apply(Arithmetic::Subtract, {position, other}));
    if (subscript.is(Arithmetic::Subtract))
      return equate(open, first ? format_.apply(Arithmetic::Add, {position, other})
                                : format_.apply(Arithmetic::Subtract, {other, position}));
    if (!subscript.is(Arithmetic::Multiply) || other.op != Op::Constant || other.value < 1)
      return false;
    result_.needs.push_back(format_.apply(
        Op::Equal, {format_.apply(Arithmetic::Modulo, {position, other}), constant(0)}));
    return equate(open, format_.apply(Arithmetic::Divide, {position, other}));
  }

  Expr replaced(Expr expr) const {
    if (expr.op == Op::At && expr.args == anchor_.args && expr.values == anchor_.values)
      return format_.read(expr.variable);
    if (expr.op == Op::Index) return values_[static_cast<std::size_t>(expr.value)].value_or(expr);
    if (expr.over != kNone || expr.op == Op::Pairs || !has_free_index(expr)) return expr;
    for (Expr& arg : expr.args) {
      arg = replaced(std::move(arg));
      if (format_.depth(arg.axis) > format_.depth(expr.axis)) expr.axis = arg.axis;
      expr.needs = std::max(expr.needs, arg.needs);
    }
    return expr;
  }

  const Format& format_;
  const Expr& anchor_;
  std::array<std::optional<Expr>, 2> values_;
  Anchored result_;
};

// One for each place of the latest variable that gives every index a value. Each is whole by
// itself, but only the one whose row comes last can steer that row's value.
std::vector<Anchored> anchorings(const Format& format, const Expr& expr) {
  if (!has_free_index(expr)) return {{0, expr, existence_of(format, expr)}};
  std::vector<const Expr*> places;
  collect_places(expr, places);
  std::ranges::stable_sort(places, std::greater(), &Expr::variable);
  std::vector<Anchored> found;
  for (std::size_t i = 0;
       i < places.size() && (found.empty() || places[i]->variable == places[i - 1]->variable);
       ++i) {
    if (indices_in(*places[i]) == 0) continue;
    if (auto one = Anchoring(format, *places[i]).apply(expr)) found.push_back(std::move(*one));
  }
  return found;
}

void add_terms(const Format& format, const Expr& sum, bool negative, std::array<Expr, 2>& keys,
               bool& mixed) {
  if (sum.is(Arithmetic::Add) || sum.is(Arithmetic::Subtract)) {
    add_terms(format, sum.args[0], negative, keys, mixed);
    return add_terms(format, sum.args[1], negative != sum.is(Arithmetic::Subtract), keys, mixed);
  }
  mixed |= indices_in(sum) == 3;
  const bool of_j = indices_in(sum) == 2;
  Expr& key = keys[of_j ? 1 : 0];
  key = format.apply(negative == of_j ? Arithmetic::Add : Arithmetic::Subtract, {key, sum});
}

// If the condition has this truth only where a sum over i equals a sum over j, adds those two.
bool add_keys(const Format& format, const Expr& condition, bool truth, std::vector<Expr>& args) {
  if (condition.op == (truth ? Op::And : Op::Or))
    return std::ranges::any_of(
        condition.args, [&](const Expr& part) { return add_keys(format, part, truth, args); });
  if (condition.op != (truth ? Op::Equal : Op::Unequal) || indices_in(condition) != 3 ||
      !has_op(condition, Op::At))
    return false;
  std::array keys{constant(0), constant(0)};
  bool mixed = false;
  add_terms(format, condition.args[0], false, keys, mixed);
  add_terms(format, condition.args[1], true, keys, mixed);
  if (!mixed) args.append_range(keys);
  return !mixed;
}

Expr pairs_where(const Format& format, const Expr& condition, bool truth,
                 const SourcePlace& place) {
  std::vector<const Expr*> places;
  collect_places(condition, places);
  std::vector<Expr> parts = existence_of(format, condition);
  parts.push_back(truth ? condition : negated(format, condition));
  std::vector<Expr> args{format.apply(Op::And, std::move(parts))};
  for (const int index : {0, 1}) {
    const Expr wanted{.op = Op::Index, .value = index};
    const auto lone =
        std::ranges::find_if(places, [&](const Expr* at) { return at->args[0] == wanted; });
    if (lone == places.end() && (indices_in(condition) >> index & 1) != 0)
      place.fail("nothing says which positions i and j range over",
                 "use each as a plain subscript once, as in a[i] + a[j]");
    args.push_back(lone == places.end() ? constant(1)
                                        : position_on(format, static_cast<Id>((*lone)->values[0]),
                                                      format.variables[(*lone)->variable].cover)
                                              .args[0]);
  }
  add_keys(format, condition, truth, args);
  Expr pairs = format.apply(Op::Pairs, std::move(args));
  pairs.value = truth ? kInfinity : 1;
  return pairs;
}

}  // namespace

Expr subscripted(const Format& format, Id variable, std::vector<Expr> subscripts,
                 const SourcePlace& place) {
  Expr at = format.apply(Op::At, std::move(subscripts));
  const Id cover = format.variables[variable].cover;
  if (format.depth(cover) > format.depth(at.axis)) at.axis = cover;
  at.variable = variable;
  at.needs = std::max(at.needs, variable + 1);
  at.decimals = format.variables[variable].decimals;
  for (const Id axis : format.dimensions(variable))
    at.values.push_back(static_cast<std::int64_t>(axis));
  if (!format.encloses(cover, at.axis) || !lines_up(format, at) ||
      std::ranges::any_of(at.args, &Expr::decimals))
    place.fail("a subscript must be an integer of the same loop, or of one around it",
               "as in a[i + 1] or g[r][c]");
  return at;
}

std::vector<Expr> for_every_position(const Format& format, const Expr& condition,
                                     const SourcePlace& place) {
  std::vector<Expr> found;
  for (const Anchored& one : anchorings(format, condition)) {
    std::vector<Expr> options;
    options.reserve(one.needs.size() + 1);
    for (const Expr& need : one.needs) options.push_back(negated(format, need));
    options.push_back(one.expr);
    Expr whole = options.size() == 1 ? one.expr : format.apply(Op::Or, std::move(options));
    if (format.depth(one.axis) > format.depth(whole.axis)) whole.axis = one.axis;
    add_once(found, std::move(whole));
  }
  if (found.empty())
    found.push_back(
        format.apply(Op::Equal, {pairs_where(format, condition, false, place), constant(0)}));
  return found;
}

Expr at_each_position(const Format& format, const Expr& element, const SourcePlace& place) {
  std::vector<Anchored> all = anchorings(format, element);
  if (all.empty()) {
    if (!is_condition(element.op))
      place.fail("over pairs of positions, only a condition can be summed",
                 "as in sum(i < j and a[i] == a[j]) <= 1");
    return pairs_where(format, element, true, place);
  }
  // The row that is read last is where the others are known.
  Anchored& one = all.back();
  const int decimals = one.expr.decimals;
  Expr whole = one.expr;
  if (!one.needs.empty())
    whole = format.apply(Arithmetic::Multiply,
                         {format.apply(Op::And, std::move(one.needs)), std::move(one.expr)});
  whole.decimals = decimals;
  return whole;
}

}  // namespace crosscheck
