// Interval propagation: what values a variable can still take, given the ones before it.
//
// Narrowing never excludes a value that some valid input has. It may keep one that none has, so
// whatever is built from it is validated afterwards.
#pragma once

#include <span>
#include <vector>

#include "harness/description/constraints/evaluate.hpp"
#include "harness/description/constraints/spec.hpp"

namespace crosscheck {

// An extra requirement on the current row: `expr` must lie in `range`.
struct Demand {
  const Expr* expr;
  Interval range;
};

class Narrower {
 public:
  Narrower(const Spec& spec, const Input& input);

  // The range of every variable before any has a value. Throws if the rules contradict.
  static std::vector<Interval> ranges_of(const Spec& spec);

  // What `variable` can be on the cursor's row, within `limit`. Earlier variables have values.
  Interval bounds(Id variable, const Cursor& cursor, Interval limit = {},
                  std::span<const Demand> demands = {});

  // The allowed value nearest to `from` at or above it (step 1) or below it (step -1).
  std::optional<std::int64_t> nearest(Id variable, const Cursor& cursor, Wide from, int step,
                                      Interval limit, std::span<const Demand> demands = {});

  // What a later variable can be on the cursor's row of `axis`, when `next` is the first with no
  // value.
  Interval foresee(Id later, Id next, Id axis, const Cursor& cursor);

  // The range of an expression, as the last call of bounds() left things.
  Interval range(const Expr& expr);

  // What `rule` lets one of its aggregates come to on the cursor's group, when `variable` is next.
  Interval allowance(const Rule& rule, const Expr& aggregate, Id variable, const Cursor& group);

  // Call after changing a value that an earlier call may have read.
  void forget() { evaluator_.forget(); }

  // How many times it has been asked, as a measure of work.
  std::size_t probes() const { return probes_; }

  // The rule that left no value in the last call of bounds(), if one did.
  const Rule* blamed() const { return blamed_; }

 private:
  // Only variables on axes at these depths may be narrowed. See revise().
  struct Depths {
    std::size_t least;
    std::size_t most;
  };

  void focus(Id variable, Id axis, const Cursor& cursor);
  bool on_path(Id axis) const { return format_.encloses(axis, axis_); }
  bool known(const Expr& expr) const {
    return expr.needs <= next_ && !unfocused_ && on_path(expr.axis);
  }
  bool spans_path(const Expr& aggregate) const;
  bool may_be_undefined(const Expr& expr);
  Interval variable_range(Id variable) const;
  std::optional<Row> settled_place(const Expr& at);
  Interval place_range(const Expr& at);
  Interval aggregate_range(const Expr& expr);
  Interval connective_range(const Expr& expr);
  Interval comparison_range(const Expr& expr);

  bool revise(const Rule& rule);
  bool narrow(const Expr& expr, Interval target);
  bool narrow_variable(Id variable, Interval target);
  bool narrow_aggregate(const Expr& expr, Interval target);
  bool narrow_condition(const Expr& expr, bool truth);
  bool narrow_any(const Expr& expr, bool truth);
  bool exclude(const Expr& expr, Interval other);

  const Spec& spec_;
  const Format& format_;
  Evaluator evaluator_;
  std::vector<Interval> box_;  // For each variable, all its values on the rows in view.
  std::vector<Id> dirty_;      // Where box_ differs from the domains.
  Id next_ = 0;                // The first variable with no value.
  Id axis_ = 0;
  Cursor cursor_{};
  bool unfocused_ = false;  // Inside an aggregate that reaches beyond the rows in view.
  Depths depths_{0, kMaxDepth};
  bool changed_ = false;
  std::size_t probes_ = 0;
  const Expr* probe_ = nullptr;
  Interval probed_;
  const Rule* blamed_ = nullptr;
};

// Whether a bound on the condition can pass down to this variable.
bool can_narrow(const Expr& condition, Id variable);

[[noreturn]] void fail_contradiction(const Rule& rule);

}  // namespace crosscheck
