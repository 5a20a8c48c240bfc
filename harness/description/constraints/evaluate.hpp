// Exact evaluation of expressions on an input.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "harness/description/input/input.hpp"

namespace crosscheck {

// Remembers the latest value of each aggregate, so the values that it reads must not change.
class Evaluator {
 public:
  Evaluator(const Format& format, const Input& input) : format_(format), input_(input) {}

  // Saturates at kInfinity. Nothing after a division by zero, or the min or max of no values.
  std::optional<Wide> value(const Expr& expr, const Cursor& cursor);

  // A comparison with the min or max of no values holds. One that divides by zero does not.
  bool holds(const Expr& condition, const Cursor& cursor) {
    return value(condition, cursor) == Wide{1};
  }

  void forget() {
    remembered_.clear();
    pools_.clear();
  }

  // The row that an At reads. Nothing if there is none.
  std::optional<Row> place(const Expr& at, const Cursor& cursor);

  // A number itself, or a hash of a string.
  Wide key(const Expr& expr, const Cursor& cursor);

  // The keys of all the values of `members` under the cursor's row of `axis`, sorted.
  const std::vector<Wide>& pool(std::span<const Expr> members, Id axis, const Cursor& cursor);

  // Calls visit(i, j) for the pairs that an Op::Pairs counts, by rising j, until it returns false.
  void for_each_pair(const Expr& pairs, const Cursor& cursor,
                     const std::function<bool(Wide, Wide)>& visit);

  std::array<Wide, 2> indices{};  // The values of i and j.

  const Format& format() const { return format_; }
  const Input& input() const { return input_; }

 private:
  template <class Number>
  class Pass;

  struct Remembered {
    Row row;
    Wide value;
    std::shared_ptr<const void> exact;  // If it needed more than 120 bits.
    bool undefined;
    bool vacuous;
  };

  const Format& format_;
  const Input& input_;
  std::map<const Expr*, Remembered> remembered_;
  std::map<const Expr*, std::pair<Row, std::vector<Wide>>> pools_;
};

}  // namespace crosscheck
