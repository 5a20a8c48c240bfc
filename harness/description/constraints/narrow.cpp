#include "harness/description/constraints/narrow.hpp"

#include <utility>

#include "harness/description/constraints/interval_ops.hpp"

namespace crosscheck {
namespace {

constexpr Interval kTrue = Interval::point(1);
constexpr Interval kFalse = Interval::point(0);
constexpr Interval kEither{0, 1};

// Rules such as x < y, y < x close in by one a round, so rounds are limited.
constexpr int kRounds = 8;
constexpr int kStaticRounds = 64;

// Sets a member for the length of a scope.
template <class Value>
class Scoped {
 public:
  Scoped(Value& member, Value value) : member_(member), saved_(std::exchange(member, value)) {}
  Scoped(const Scoped&) = delete;
  ~Scoped() { member_ = saved_; }

 private:
  Value& member_;
  Value saved_;
};

}  // namespace

bool can_narrow(const Expr& condition, Id variable) {
  if (condition.op == Op::Variable) return condition.variable == variable;
  if (condition.op == Op::At && condition.variable == variable) return true;
  if (condition.op == Op::Pairs || condition.op == Op::Position) return false;
  return condition.op != Op::Width && condition.op != Op::Span &&
         std::any_of(condition.args.begin(), condition.args.end(),
                     [&](const Expr& arg) { return can_narrow(arg, variable); });
}

void fail_contradiction(const Rule& rule) {
  fail_at(rule.source, 0, "this constraint contradicts the others",
          "no input can keep them all; check the bounds of the names in it");
}

Narrower::Narrower(const Spec& spec, const Input& input)
    : spec_(spec), format_(spec.format()), evaluator_(format_, input) {
  box_.reserve(format_.variables.size());
  for (Id id = 0; id < format_.variables.size(); ++id) box_.push_back(spec.facts(id).range);
}

std::vector<Interval> Narrower::ranges_of(const Spec& spec) {
  const Input nothing(spec.format());
  Narrower narrower(spec, nothing);
  // A variable whose own bounds cross is a mistake, even though its loop could be left empty.
  for (const Rule& rule : spec.relations()) {
    if (rule.bounded != kNone && !narrower.narrow(rule.condition, kTrue)) fail_contradiction(rule);
  }
  for (int round = 0; round < kStaticRounds && (round == 0 || narrower.changed_); ++round) {
    narrower.changed_ = false;
    for (const Rule& rule : spec.relations()) {
      if (!narrower.revise(rule)) fail_contradiction(rule);
    }
  }
  return narrower.box_;
}

void Narrower::focus(Id variable, Id axis, const Cursor& cursor) {
  for (const Id id : dirty_) box_[id] = spec_.facts(id).range;
  dirty_.clear();
  ++probes_;
  next_ = variable;
  axis_ = axis;
  cursor_ = cursor;
  blamed_ = nullptr;
}

Interval Narrower::bounds(Id variable, const Cursor& cursor, Interval limit,
                          std::span<const Demand> demands) {
  const VariableFacts& facts = spec_.facts(variable);
  const Id axis = format_.axis_of(variable);
  focus(variable, axis, cursor);
  if (!narrow_variable(variable, limit)) return Interval::none();

  for (const Id id : facts.row_rules) {
    const Rule& rule = spec_.relations()[id];
    const bool kept = for_each_row(format_, evaluator_.input(), rule.condition.axis, axis, cursor,
                                   [&](const Cursor& row) {
                                     const Scoped in_row(axis_, rule.condition.axis);
                                     const Scoped at_row(cursor_, row);
                                     return narrow(rule.condition, kTrue);
                                   });
    if (!kept) {
      blamed_ = &rule;
      return Interval::none();
    }
  }
  for (int round = 0; round < kRounds && (round == 0 || changed_); ++round) {
    changed_ = false;
    for (const Demand& demand : demands) {
      if (!narrow(*demand.expr, demand.range)) return Interval::none();
    }
    for (const Id id : facts.rules) {
      if (revise(spec_.relations()[id])) continue;
      blamed_ = &spec_.relations()[id];
      return Interval::none();
    }
    if (facts.involved.size() == 1 && !facts.gaps && demands.empty()) break;
  }
  return box_[variable];
}

std::optional<std::int64_t> Narrower::nearest(Id variable, const Cursor& cursor, Wide from,
                                              int step, Interval limit,
                                              std::span<const Demand> demands) {
  const Rule* broken = nullptr;
  for (int tries = 0; tries < 64; ++tries) {
    if (!bounds(variable, cursor, limit & Interval::point(from), demands).empty())
      return kInt64.clamp(from);
    if (blamed_ != nullptr) broken = blamed_;
    const Interval rest =
        bounds(variable, cursor,
               limit & (step > 0 ? Interval{from + 1, kInfinity} : Interval{-kInfinity, from - 1}),
               demands);
    if (rest.empty()) break;
    from = step > 0 ? rest.lo : rest.hi;
  }
  blamed_ = broken;
  return std::nullopt;
}

Interval Narrower::foresee(Id later, Id next, Id axis, const Cursor& cursor) {
  focus(next, axis, cursor);
  for (int round = 0; round < kRounds && (round == 0 || changed_); ++round) {
    changed_ = false;
    for (const Id id : spec_.facts(later).rules) revise(spec_.relations()[id]);
  }
  return box_[later];
}

Interval Narrower::allowance(const Rule& rule, const Expr& aggregate, Id variable,
                             const Cursor& group) {
  focus(variable, aggregate.axis, group);
  const Scoped probing(probe_, &aggregate);
  probed_ = {};
  return narrow(rule.condition, kTrue) ? probed_ : Interval::none();
}

// Whether the aggregate covers sibling rows of the current one, of which box_ says nothing.
bool Narrower::spans_path(const Expr& aggregate) const {
  Id axis = aggregate.over;
  while (axis != aggregate.axis && !on_path(axis)) axis = format_.axes[axis].parent;
  return axis != aggregate.axis;
}

// Whether a side of a comparison may be the min or max of no values, or divide by zero. Such a
// comparison is settled without looking at the other side.
bool Narrower::may_be_undefined(const Expr& expr) {
  if (expr.args.empty() || is_condition(expr.op) || expr.op == Op::At || expr.op == Op::Exists ||
      expr.op == Op::Pairs || expr.op == Op::CountDistinct || expr.op == Op::CommonDivisor)
    return false;
  if (known(expr)) return !evaluator_.value(expr, cursor_);
  const Scoped outside(unfocused_, unfocused_ || (expr.over != kNone && spans_path(expr)));
  if ((expr.op == Op::Least || expr.op == Op::Greatest) && range(expr.args[1]).lo <= 0) return true;
  if ((expr.is(Arithmetic::Divide) || expr.is(Arithmetic::Modulo)) && range(expr.args[1]).has(0))
    return true;
  if (expr.is(Arithmetic::Power) && range(expr.args[1]).lo < 0) return true;
  return std::any_of(expr.args.begin(), expr.args.end(),
                     [&](const Expr& arg) { return may_be_undefined(arg); });
}

Interval Narrower::variable_range(Id variable) const {
  return unfocused_ ? spec_.facts(variable).range : box_[variable];
}

// A column is filled in order, so the rows before the cursor's have their values.
std::optional<Row> Narrower::settled_place(const Expr& at) {
  const Id axis = format_.axis_of(at.variable);
  if (at.variable != next_ || axis != axis_ || unfocused_ || !on_path(at.axis) ||
      !std::ranges::all_of(at.args, [&](const Expr& arg) { return known(arg); }))
    return std::nullopt;
  const std::optional<Row> row = evaluator_.place(at, cursor_);
  return row && *row <= cursor_[format_.depth(axis)] &&
                 *row < evaluator_.input().columns[next_].size()
             ? row
             : std::nullopt;
}

Interval Narrower::place_range(const Expr& at) {
  const std::optional<Row> row = settled_place(at);
  if (!row) return spec_.facts(at.variable).range | Interval::point(0);
  return *row == cursor_[format_.depth(axis_)]
             ? box_[next_]
             : Interval::point(evaluator_.input().columns[next_][*row]);
}

Interval Narrower::range(const Expr& expr) {
  if (expr.op != Op::Constant && known(expr)) {
    const auto value = evaluator_.value(expr, cursor_);
    return value ? between(*value, *value) : Interval{};
  }
  const auto side = [&](std::size_t i) {
    return range(expr.args[std::min(i, expr.args.size() - 1)]);
  };
  switch (expr.op) {
    case Op::Constant: return Interval::point(expr.value);
    case Op::Variable: return variable_range(expr.variable);
    case Op::Word:
    case Op::Big:
    case Op::Index:
    case Op::Text: return {};
    case Op::Position: return {1, std::max<Wide>(1, side(0).hi)};
    case Op::At: return place_range(expr);
    case Op::Exists: return kEither;
    case Op::Pairs: return {0, expr.value};
    case Op::CountDistinct:
    case Op::CommonDivisor: return {0, kInfinity};
    case Op::Order: return {-1, 1};
    case Op::Arithmetic: return apply_forward(expr.arithmetic, side(0), side(1));
    case Op::Sum:
    case Op::Least:
    case Op::Greatest:
    case Op::Width: return aggregate_range(expr);
    case Op::Span: {
      const Scoped outside(unfocused_, unfocused_ || next_ > 0 || axis_ != 0);
      return side(0);
    }
    case Op::AtMost:
    case Op::Equal:
    case Op::Unequal:
    case Op::In: return comparison_range(expr);
    case Op::And:
    case Op::Or: return connective_range(expr);
    case Op::Structure: return kEither;
  }
  std::unreachable();
}

Interval Narrower::aggregate_range(const Expr& expr) {
  const Scoped outside(unfocused_, unfocused_ || spans_path(expr));
  if (expr.op == Op::Width) {
    const Column& choices = spec_.facts(expr.args[0].variable).choices;
    Interval values = Interval::none();
    for (const Expr& arg : expr.args) values = values | range(arg);
    if (values.lo <= -kInfinity || values.hi >= kInfinity) return {0, kInfinity};
    return between(0, choices.empty() || expr.args.size() > 1 ? values.width()
                                                              : members_within(choices, values));
  }
  const Interval rows = range(expr.args[1]) & Interval{0, kInfinity};
  if (expr.op == Op::Sum) return rows.empty() ? kFalse : rows * range(expr.args[0]);
  return rows.lo > 0 ? range(expr.args[0]) : Interval{};  // Of no values, any comparison holds.
}

Interval Narrower::connective_range(const Expr& expr) {
  Interval all = range(expr.args[0]);
  for (const Expr& arg : std::span(expr.args).subspan(1))
    all = apply_forward(expr.op == Op::And ? Arithmetic::Min : Arithmetic::Max, all, range(arg));
  return all;
}

Interval Narrower::comparison_range(const Expr& expr) {
  if (std::any_of(expr.args.begin(), expr.args.end(),
                  [&](const Expr& side) { return may_be_undefined(side); }))
    return kEither;
  const Interval a = range(expr.args[0]);
  if (expr.op == Op::In) {
    const Wide members = members_within(expr.values, a);
    return members == 0 ? kFalse : members == a.width() ? kTrue : kEither;
  }
  const Interval b = range(expr.args[1]);
  if (expr.op == Op::AtMost) return a.hi <= b.lo ? kTrue : a.lo > b.hi ? kFalse : kEither;
  const Interval equal = (a & b).empty() ? kFalse : a.single() && b.single() ? kTrue : kEither;
  return expr.op == Op::Equal ? equal : kTrue - equal;
}

// A rule on a loop says nothing while that loop may be empty: with no fireballs, r <= N does not
// bound N. So it narrows only variables whose rows are sure to have rows of the rule's axis.
bool Narrower::revise(const Rule& rule) {
  Id top = rule.condition.axis;
  while (!on_path(top) && range(format_.axes[top].count).lo > 0) top = format_.axes[top].parent;
  {
    const Scoped within(depths_, {on_path(top) ? 0 : format_.depth(top), kMaxDepth});
    if (narrow(rule.condition, kTrue)) return true;
  }
  if (on_path(top)) return false;

  // No row can keep the rule, so the loop must be empty.
  Id above = format_.axes[top].parent;
  while (!on_path(above) && range(format_.axes[above].count).lo > 0)
    above = format_.axes[above].parent;
  return !on_path(above) || narrow(format_.axes[top].count, {-kInfinity, 0});
}

bool Narrower::narrow(const Expr& expr, Interval target) {
  if (target.empty()) return false;
  if (&expr == probe_) probed_ = target;
  if (is_condition(expr.op) && !known(expr)) {
    return target.has(0) == target.has(1) ? target.has(0) : narrow_condition(expr, target.has(1));
  }
  const Interval now = range(expr);
  if (now.within(target)) return true;
  if ((now & target).empty()) return false;
  if (known(expr)) return true;
  if (expr.op == Op::Variable) return narrow_variable(expr.variable, target);
  if (expr.op == Op::At && settled_place(expr) == cursor_[format_.depth(axis_)])
    return narrow_variable(expr.variable, target);
  if (is_aggregate(expr.op)) return narrow_aggregate(expr, target);
  if (expr.op != Op::Arithmetic) return true;  // To narrow nothing is always sound.

  for (std::size_t side = 0; side < expr.args.size(); ++side) {
    if (known(expr.args[side])) continue;
    const Interval a = range(expr.args[0]);
    const Interval b = expr.args.size() > 1 ? range(expr.args[1]) : a;
    if (!narrow(expr.args[side],
                apply_backward(expr.arithmetic, static_cast<int>(side), a, b, target)))
      return false;
  }
  return true;
}

bool Narrower::narrow_variable(Id variable, Interval target) {
  Interval narrowed = box_[variable] & target;
  const Column& choices = spec_.facts(variable).choices;
  if (!choices.empty()) narrowed = snap_to(choices, narrowed);
  if (narrowed.empty()) return false;
  const std::size_t depth = format_.depth(format_.axis_of(variable));
  if (depth < depths_.least || depth > depths_.most || narrowed == box_[variable]) return true;
  box_[variable] = narrowed;
  dirty_.push_back(variable);
  changed_ = true;
  return true;
}

bool Narrower::narrow_aggregate(const Expr& expr, Interval target) {
  if (spans_path(expr)) return true;
  const Interval element = range(expr.args[0]);
  const Interval rows = range(expr.args[1]);
  const std::size_t cover = format_.depth(expr.axis);
  if (expr.op == Op::Sum) {
    const Scoped within(depths_, {depths_.least, std::min(depths_.most, cover)});
    const bool uniform = format_.encloses(expr.args[1].axis, expr.axis);
    // Where elements can be zero, any number of further rows can leave the sum as it is.
    const Interval unbounded{target.hi < 0 ? -kInfinity : target.lo,
                             target.lo > 0 ? kInfinity : target.hi};
    if (uniform && !narrow(expr.args[1], apply_backward(Arithmetic::Multiply, 0, rows, element,
                                                        element.has(0) ? unbounded : target)))
      return false;
  }
  if (depths_.least > cover || depths_.most < cover) return true;

  // Every element is held by the same side of the target that holds the whole.
  Interval each;
  if (expr.op == Op::Greatest || (expr.op == Op::Sum && element.lo >= 0)) each.hi = target.hi;
  if (expr.op == Op::Least || (expr.op == Op::Sum && element.hi <= 0)) each.lo = target.lo;
  const Scoped within(depths_, {format_.depth(expr.over), format_.depth(expr.over)});
  return narrow(expr.args[0], each) || rows.lo <= 0;
}

bool Narrower::narrow_condition(const Expr& expr, bool truth) {
  if (expr.op == Op::Structure) return true;
  if (expr.op == Op::And || expr.op == Op::Or) {
    if ((expr.op == Op::Or) == truth) return narrow_any(expr, truth);
    return std::all_of(expr.args.begin(), expr.args.end(),
                       [&](const Expr& arg) { return narrow(arg, truth ? kTrue : kFalse); });
  }
  const Expr& left = expr.args[0];
  // Elements of a possibly empty min or max are still bounded when it stands alone on one side.
  const auto undecided = [&](const Expr& side) {
    return may_be_undefined(side) &&
           !(truth && is_aggregate(side.op) && !may_be_undefined(side.args[0]));
  };
  if (std::any_of(expr.args.begin(), expr.args.end(), undecided)) return true;
  if (expr.op == Op::In) {
    Interval values = range(left);
    if (truth) return narrow(left, snap_to(expr.values, values));
    while (!values.empty() && members_within(expr.values, Interval::point(values.lo)) > 0)
      ++values.lo;
    while (!values.empty() && members_within(expr.values, Interval::point(values.hi)) > 0)
      --values.hi;
    return narrow(left, values);
  }
  const Expr& right = expr.args[1];
  if (expr.op == Op::AtMost) {
    const Interval gap = truth ? Interval{0, kInfinity} : Interval{-kInfinity, -1};  // right - left
    return narrow(left, range(right) - gap) && narrow(right, range(left) + gap);
  }
  if ((expr.op == Op::Equal) == truth)
    return narrow(left, range(right)) && narrow(right, range(left));
  return exclude(left, range(right)) && exclude(right, range(left));
}

// At least one argument must have the given truth, so each variable keeps what any of them allows.
bool Narrower::narrow_any(const Expr& expr, bool truth) {
  const std::vector<Interval> before = box_;
  const bool changed_before = changed_;
  std::vector<Interval> hull(box_.size(), Interval::none());
  Interval probed = Interval::none();
  bool possible = false;
  for (const Expr& arg : expr.args) {
    probed_ = {};
    if (narrow(arg, truth ? kTrue : kFalse)) {
      possible = true;
      probed = probed | probed_;
      for (Id id = 0; id < box_.size(); ++id) hull[id] = hull[id] | box_[id];
    }
    box_ = before;
  }
  if (possible) box_ = hull;
  probed_ = probed;
  changed_ = changed_before || box_ != before;
  return possible;
}

// An interval can lose a single value only at one of its ends.
bool Narrower::exclude(const Expr& expr, Interval other) {
  if (!other.single()) return true;
  Interval values = range(expr);
  if (values.lo == other.lo) ++values.lo;
  if (values.hi == other.lo) --values.hi;
  return narrow(expr, values);
}

}  // namespace crosscheck
