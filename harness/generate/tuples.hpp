// Keeps tuples distinct while their columns are filled one after another.
#pragma once

#include "harness/format/narrow.hpp"

namespace crosscheck {

// For distinct(r, c), a value of r is full once it has been used as often as there are values of c.
class Tuples {
 public:
  Tuples(const Spec& spec, const Input& input, Narrower& narrower, const Expr& rule, Id variable);

  // The first value from `from` upwards that is not full on this row.
  Wide next_free(const Cursor& cursor, Wide from);

  // Counts the value that the row now holds.
  void take(const Cursor& cursor);

 private:
  struct Slot {
    std::uint64_t key = 0;
    Row uses = 0;
    Row skip = 0;  // If it is full, the values up to this far above it are too.
  };

  std::uint64_t prefix(const Cursor& cursor) const;
  Slot& slot(std::uint64_t prefix, Wide value);
  Wide capacity(const Cursor& cursor);

  const Spec& spec_;
  const Input& input_;
  Narrower& narrower_;
  const Expr& rule_;
  Id variable_;
  std::vector<Slot> slots_;
  Id varies_ = 0;  // The capacity is the same throughout one row of this axis.
  std::optional<std::pair<Row, Wide>> capacity_;
};

}  // namespace crosscheck
