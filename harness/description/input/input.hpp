// One input of a format, held as columns.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "harness/description/input/format.hpp"

namespace crosscheck {

using Row = std::uint32_t;
using Column = std::vector<std::int64_t>;

// No axis of an input has more rows. A 256 MB file cannot hold more.
constexpr std::size_t kMaxRows = std::size_t{1} << 27;

// The current row at each depth, from the root down to some axis.
using Cursor = std::array<Row, kMaxDepth>;

struct Rows {
  Row begin = 0;
  Row end = 0;
  Row size() const { return end - begin; }
};

struct Input {
  Input() = default;
  explicit Input(const Format& format)
      : columns(format.variables.size()), starts(format.axes.size()) {
    starts[0] = {0, 1};
  }

  // For each variable, its value on every row of its axis.
  std::vector<Column> columns;
  // For each axis, the first row under each row of the parent axis, and then the number of rows.
  std::vector<std::vector<Row>> starts;

  Row rows(Id axis) const { return starts[axis].back(); }
  Rows children(Id axis, Row parent) const {
    return {starts[axis][parent], starts[axis][parent + 1]};
  }
  Row parent(Id axis, Row row) const;

  // The user's own text, if its spacing or spelling is not ours. It is what gets printed, for as
  // long as the values have this hash.
  std::string written;
  std::uint64_t written_for = 0;

  bool operator==(const Input& other) const {
    return columns == other.columns && starts == other.starts;
  }
  static void fields(auto& self, auto visit) {
    visit(self.columns, self.starts, self.written, self.written_for);
  }
};

// The rows of `axis` under one row of the enclosing axis `outer`.
Rows rows_under(const Format& format, const Input& input, Id axis, Id outer, Row row);

Cursor cursor_at(const Format& format, const Input& input, Id axis, Row row);

// The characters of the string whose length is variable `length`.
std::span<const std::int64_t> letters_at(const Format& format, const Input& input, Id length,
                                         Row row);
std::string string_at(const Format& format, const Input& input, Id length, Row row);

// The number of values held, which is what work on an input costs.
std::size_t volume(const Input& input);
std::uint64_t hash_input(const Input& input);

// Calls visit(cursor) on each row of `axis` under the cursor's row of `outer`, until it returns
// false. Returns whether it never did.
template <class Visit>
bool for_each_row(const Format& format, const Input& input, Id axis, Id outer, Cursor cursor,
                  Visit&& visit) {
  const std::size_t top = format.depth(outer);
  const std::size_t depth = format.depth(axis);
  const Rows rows = rows_under(format, input, axis, outer, cursor[top]);
  for (Row row = rows.begin; row < rows.end; ++row) {
    if (row == rows.begin && depth > top + 1) cursor = cursor_at(format, input, axis, row);
    cursor[depth] = row;
    // Rows are in reading order, so each ancestor only ever moves forward.
    for (std::size_t level = depth, at = axis; level > top + 1;
         --level, at = format.axes[at].parent) {
      while (input.starts[at][cursor[level - 1] + 1] <= cursor[level]) ++cursor[level - 1];
    }
    if (!visit(static_cast<const Cursor&>(cursor))) return false;
  }
  return true;
}

template <class Visit>
bool for_each_row(const Format& format, const Input& input, Id axis, Visit&& visit) {
  return for_each_row(format, input, axis, 0, Cursor{}, visit);
}

}  // namespace crosscheck
