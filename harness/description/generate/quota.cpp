#include "harness/description/generate/quota.hpp"

namespace crosscheck {
namespace {

// Elements are cut to this, so that sums of them stay exact.
constexpr Interval kElement{-(Wide{1} << 90), Wide{1} << 90};

Interval cut(Interval range) {
  return {std::clamp(range.lo, kElement.lo, kElement.hi),
          std::clamp(range.hi, kElement.lo, kElement.hi)};
}

}  // namespace

void Quota::start(Narrower& narrower, Id variable, const Cursor& group, Rows rows) {
  allowed_ = narrower.allowance(*total_.rule, *total_.aggregate, variable, group);
  rows_ = rows;
  elements_.assign(rows.size(), Interval::point(0));
  sum_ = Interval::point(0);
  left_ = rows.size();
  reached_ = false;
}

void Quota::expect(Narrower& narrower, Row row) {
  Interval& known = elements_[row - rows_.begin];
  const Interval now = cut(narrower.range(element()));
  sum_ = {sum_.lo - known.lo + now.lo, sum_.hi - known.hi + now.hi};
  known = now;
}

void Quota::record(Narrower& narrower, Row row) {
  expect(narrower, row);
  --left_;
  reached_ |= elements_[row - rows_.begin].within(allowed_);
}

Demand Quota::demand(Row row) const {
  const Interval own = elements_[row - rows_.begin];
  const Op op = total_.aggregate->op;
  if (op == Op::Sum) return {&element(), allowed_ - Interval{sum_.lo - own.lo, sum_.hi - own.hi}};
  if (left_ == 1 && !reached_) return {&element(), allowed_};
  return {&element(),
          op == Op::Least ? Interval{allowed_.lo, kInfinity} : Interval{-kInfinity, allowed_.hi}};
}

Demand Quota::advice(Row row, bool even) const {
  Demand advised = demand(row);
  const Interval own = elements_[row - rows_.begin];
  if (total_.aggregate->op != Op::Sum) {
    if (!reached_) advised.range = allowed_;
  } else if (is_condition(element().op)) {
    if (sum_.lo < allowed_.lo) advised.range.lo = 1;
  } else if (even) {
    if (sum_.hi > allowed_.hi)
      advised.range.hi =
          std::min(advised.range.hi, own.lo + (2 * (allowed_.hi - sum_.lo) + left_) / (left_ + 1));
    if (sum_.lo < allowed_.lo)
      advised.range.lo =
          std::max(advised.range.lo, own.hi - (2 * (sum_.hi - allowed_.lo) + left_) / (left_ + 1));
  }
  return advised;
}

}  // namespace crosscheck
