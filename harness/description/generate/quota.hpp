// Keeps a sum, count, min or max within what its rule allows, while a column is filled.
#pragma once

#include "harness/description/constraints/narrow.hpp"
#include "harness/description/constraints/plan.hpp"

namespace crosscheck {

// It follows one group of rows at a time. Call start, expect for each row, then for each row in any
// order: demand, and record once the value is chosen.
class Quota {
 public:
  explicit Quota(const Total& total) : total_(total) {}

  Id group_axis() const { return total_.aggregate->axis; }
  void start(Narrower& narrower, Id variable, const Cursor& group, Rows rows);

  // These read the row's element as the last call of narrower.bounds() left it.
  void expect(Narrower& narrower, Row row);
  void record(Narrower& narrower, Row row);

  // What the row must keep to, so that the other rows can still make up the total.
  Demand demand(Row row) const;

  // What it had better keep to: it settles a debt early, or with `even` takes only its share.
  Demand advice(Row row, bool even) const;

 private:
  const Expr& element() const { return total_.aggregate->args[0]; }

  Total total_;
  Interval allowed_;
  Rows rows_;
  std::vector<Interval> elements_;
  Interval sum_;
  Row left_ = 0;
  bool reached_ = false;  // Some element attains the min or max.
};

}  // namespace crosscheck
