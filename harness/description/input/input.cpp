#include "harness/description/input/input.hpp"

#include <algorithm>

#include "harness/core/support/hash.hpp"

namespace crosscheck {

Row Input::parent(Id axis, Row row) const {
  return static_cast<Row>(std::upper_bound(starts[axis].begin(), starts[axis].end(), row) -
                          starts[axis].begin() - 1);
}

Rows rows_under(const Format& format, const Input& input, Id axis, Id outer, Row row) {
  if (axis == outer) return {row, row + 1};
  const Rows parents = rows_under(format, input, format.axes[axis].parent, outer, row);
  if (parents.size() == 0) return {};
  return {input.starts[axis][parents.begin], input.starts[axis][parents.end]};
}

Cursor cursor_at(const Format& format, const Input& input, Id axis, Row row) {
  Cursor cursor{};
  for (; axis != 0; axis = format.axes[axis].parent) {
    cursor[format.depth(axis)] = row;
    row = input.parent(axis, row);
  }
  return cursor;
}

std::span<const std::int64_t> letters_at(const Format& format, const Input& input, Id length,
                                         Row row) {
  const Rows rows = input.children(format.axis_of(length + 1), row);
  return std::span<const std::int64_t>(input.columns[length + 1]).subspan(rows.begin, rows.size());
}

std::string string_at(const Format& format, const Input& input, Id length, Row row) {
  const auto letters = letters_at(format, input, length, row);
  return {letters.begin(), letters.end()};
}

std::size_t volume(const Input& input) {
  std::size_t total = 0;
  for (const Column& column : input.columns) total += column.size();
  return total;
}

std::uint64_t hash_input(const Input& input) {
  std::uint64_t hash = 0;
  for (const Column& column : input.columns) hash = hash_values(column, hash);
  return hash;
}

}  // namespace crosscheck
