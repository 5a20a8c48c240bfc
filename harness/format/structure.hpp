// Checks distinct, sorted, permutation and the graph structures.
#pragma once

#include <numeric>
#include <optional>

#include "harness/format/evaluate.hpp"

namespace crosscheck {

struct Flaw {
  std::optional<Row> row;  // Of the structure's `over` axis, when one row is to blame.
  const char* reason;
};

// What breaks the structure on the rows under the cursor, if anything.
std::optional<Flaw> find_flaw(Evaluator& evaluator, const Expr& structure, const Cursor& group);

// -1, 0 or 1, for two Word or Text expressions.
int compare_strings(const Format& format, const Input& input, const Expr& a, const Cursor& at_a,
                    const Expr& b, const Cursor& at_b);

// Union-find over 0..size-1. A component is named by its least member.
class Components {
 public:
  explicit Components(std::size_t size) : parent_(size) {
    std::iota(parent_.begin(), parent_.end(), 0);
  }

  std::size_t find(std::size_t vertex) {
    while (parent_[vertex] != vertex) vertex = parent_[vertex] = parent_[parent_[vertex]];
    return vertex;
  }

  // Returns whether the two were apart.
  bool join(std::size_t a, std::size_t b) {
    a = find(a);
    b = find(b);
    parent_[std::max(a, b)] = std::min(a, b);
    return a != b;
  }

 private:
  std::vector<std::size_t> parent_;
};

}  // namespace crosscheck
