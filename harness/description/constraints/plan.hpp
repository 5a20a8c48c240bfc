// Which rules each variable must mind while its column is filled.
#pragma once

#include <functional>

#include "harness/description/constraints/narrow.hpp"

namespace crosscheck {

class Dice;

// An aggregate in a rule, such as the sum in sum(n) <= 1000.
struct Total {
  const Rule* rule;
  const Expr* aggregate;
};

// For each row, the value to keep if the rules allow. It may be empty.
using Wishes = std::vector<std::optional<std::int64_t>>;

// An input that is being built. The variables up to the current one have values.
struct Construction {
  const Spec& spec;
  Input& input;
  Narrower& narrower;
  Dice* dice;
  std::vector<Wishes>& wishes;  // For each variable.
  std::vector<Id>& reordered;   // The axes whose rows have been moved.
};

// Rules out values while one column is filled.
class Guard {
 public:
  virtual ~Guard() = default;

  // The part of the range in which to draw.
  virtual Interval hull(const Cursor& /*cursor*/, Interval range) { return range; }
  // The first value from `from` upwards that the cursor's row may hold.
  virtual Wide next_free(const Cursor& /*cursor*/, Wide from) { return from; }
  // The row now has its value.
  virtual void take(const Cursor& /*cursor*/) {}
};

// What the structures on one pair of edge ends ask for between them.
struct GraphPlan {
  const Expr* rule = nullptr;  // The one that counts the vertices, if any does.
  bool spanning = false;
  bool acyclic = false;
  bool loops = true;
  bool repeats = true;
  int order = 0;  // 1 if u <= v is required, and -1 for v <= u.
};

struct VariablePlan {
  // The builder's hooks: before the column is drawn afresh, while it is filled, and afterwards.
  std::function<void(const Construction&)> propose;
  std::vector<std::function<std::unique_ptr<Guard>(const Construction&)>> guards;
  std::vector<std::function<void(const Construction&)>> finishers;
  // The enumerator's: whether the value on a row can follow those on the group's earlier rows.
  std::vector<std::function<bool(const Input&, const Cursor&)>> prefix_tests;

  std::vector<Total> totals;
  std::vector<Expr> loads;  // Numbers of rows that it helps to decide.
  GraphPlan graph;          // On the earlier of the two ends.
  // For a string's characters: what a whole word must pass.
  std::vector<std::function<bool(std::span<const std::int64_t>)>> word_tests;
  bool in_order = false;  // A guard needs the rows in reading order.
  bool distinct_words = false;
  bool nests = false;  // It counts rows that have counts of their own, as T does tests.
};

using VariablePlans = std::vector<VariablePlan>;

// The builder keeps the variable at or below `most`, where its range allows.
void plan_ceiling(VariablePlan& plan, Wide most);

// chains.cpp. Leaves room for the later rows, if each must lie beyond the one before.
void plan_chain(const Spec& spec, const Rule& rule, VariablePlans& plan);

// statistics.cpp. Keeps the number of distinct values of `members` under each row of `axis` within
// what `allowed` gives for that group. An infinite lower end means that all must differ.
using Allowed = std::function<Interval(const Construction&, Id variable, const Cursor& group)>;
void plan_distinct_count(std::span<const Expr> members, Id axis, const Allowed& allowed,
                         VariablePlans& plan);
void plan_statistics(const Spec& spec, const Rule& rule, VariablePlans& plan);

// mending.cpp. For the rules that no range can keep: look-ups by later values, and pairs of rows.
void plan_mending(const Rule& rule, VariablePlans& plan);

// decimals.cpp. For a comparison of a :bigint.
void plan_decimal_bound(const Spec& spec, const Rule& rule, VariablePlans& plan);

// It points into the spec.
VariablePlans make_plan(const Spec& spec);

}  // namespace crosscheck
