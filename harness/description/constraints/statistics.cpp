// Builds to a number of distinct values, or to a common divisor.
#include <map>

#include "harness/description/constraints/plan.hpp"
#include "harness/description/input/numbers.hpp"

namespace crosscheck {
namespace {

// Starts afresh, with what the rule allows, on each row of an axis.
class GroupGuard : public Guard {
 public:
  GroupGuard(const Construction& made, const Expr& member, Id axis, Allowed allowed)
      : made_(made), member_(member), axis_(axis), find_allowed_(std::move(allowed)) {}

  Interval hull(const Cursor& cursor, Interval range) override {
    const Format& format = made_.spec.format();
    if (const Row group = cursor[format.depth(axis_)]; std::exchange(group_, group) != group) {
      allowed_ = find_allowed_(made_, member_.variable, cursor);
      left_ = rows_under(format, made_.input, member_.axis, axis_, group).size();
      start(group);
    }
    return range;
  }

  void take(const Cursor& cursor) override {
    --left_;
    add(made_.input.columns[member_.variable][cursor[made_.spec.format().depth(member_.axis)]]);
  }

 protected:
  virtual void start(Row group) = 0;
  virtual void add(std::int64_t value) = 0;

  Construction made_;
  const Expr& member_;
  Id axis_;
  Interval allowed_;
  Wide left_ = 0;  // Rows of the group that have no value yet.

 private:
  Allowed find_allowed_;
  std::optional<Row> group_;
};

class ValueCount : public GroupGuard {
 public:
  ValueCount(const Construction& made, const Expr& member, std::span<const Expr> members, Id axis,
             Allowed allowed)
      : GroupGuard(made, member, axis, std::move(allowed)), members_(members) {}

  Wide next_free(const Cursor& /*cursor*/, Wide from) override {
    if (count_ >= allowed_.hi) {
      const auto run = runs_.lower_bound(from);
      return run == runs_.end() ? kInfinity : std::max(from, run->second);
    }
    const bool needs_new = allowed_.lo == kInfinity || (is_last_ && allowed_.lo - count_ >= left_);
    const auto run = runs_.lower_bound(from);
    return needs_new && run != runs_.end() && run->second <= from ? run->first + 1 : from;
  }

 private:
  void start(Row group) override {
    runs_.clear();
    count_ = 0;
    for (const Expr& other : members_) {
      is_last_ &= other.variable <= member_.variable;
      if (other.variable >= member_.variable) continue;
      const Rows rows = rows_under(made_.spec.format(), made_.input, other.axis, axis_, group);
      for (Row row = rows.begin; row < rows.end; ++row)
        add(made_.input.columns[other.variable][row]);
    }
  }

  void add(std::int64_t value) override {
    const auto above = runs_.lower_bound(value);
    if (above != runs_.end() && above->second <= value) return;
    ++count_;
    const auto below = runs_.extract(Wide{value} - 1);
    (above != runs_.end() && above->second == Wide{value} + 1 ? above->second : runs_[value]) =
        below ? below.mapped() : value;
  }

  std::span<const Expr> members_;
  std::map<Wide, Wide> runs_;  // From the last to the first of each run of values that are in use.
  Wide count_ = 0;
  bool is_last_ = true;
};

// Keeps a common divisor that must be above 1, and gives up one that is too large on the last row.
class Multiples : public GroupGuard {
 public:
  using GroupGuard::GroupGuard;

  Wide next_free(const Cursor& /*cursor*/, Wide from) override {
    const Wide step = std::max<Wide>(1, allowed_.lo);
    from += floor_modulo(-from, step);
    for (int tries = 0;
         left_ == 1 && divisor_ != 0 && tries < 64 && common_divisor(divisor_, from) > allowed_.hi;
         ++tries)
      from += step;
    return from;
  }

 private:
  void start(Row /*group*/) override { divisor_ = 0; }
  void add(std::int64_t value) override { divisor_ = common_divisor<Wide>(divisor_, value); }

  Wide divisor_ = 0;
};

}  // namespace

void plan_distinct_count(std::span<const Expr> members, Id axis, const Allowed& allowed,
                         VariablePlans& plan) {
  if (std::ranges::any_of(members, [](const Expr& member) { return member.op != Op::Variable; }))
    return;
  for (const Expr& member : members) {
    plan[member.variable].in_order = true;
    plan[member.variable].guards.emplace_back(
        [&member, members, axis, allowed](const Construction& made) {
          return std::make_unique<ValueCount>(made, member, members, axis, allowed);
        });
  }
}

void plan_statistics(const Spec& spec, const Rule& rule, VariablePlans& plan) {
  for_each_node(rule.condition, [&](const Expr& node) {
    if ((node.op != Op::CountDistinct && node.op != Op::CommonDivisor) ||
        !spec.format().encloses(rule.condition.axis, node.axis))
      return;
    const Allowed allowed = [&rule, &node](const Construction& made, Id variable,
                                           const Cursor& group) {
      return made.narrower.allowance(rule, node, variable, group) & Interval{0, kInfinity};
    };
    if (node.op == Op::CountDistinct)
      return plan_distinct_count(node.args, node.axis, allowed, plan);
    for (const Expr& member : node.args) {
      if (member.op != Op::Variable) continue;
      plan[member.variable].in_order = true;
      plan[member.variable].guards.emplace_back(
          [&member, &node, allowed](const Construction& made) {
            return std::make_unique<Multiples>(made, member, node.axis, allowed);
          });
    }
  });
}

}  // namespace crosscheck
