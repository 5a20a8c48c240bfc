#include "harness/description/input/edit.hpp"

#include <numeric>

namespace crosscheck {
namespace {

void gather(const Format& format, Input& input, Id axis, const std::vector<Row>& rows) {
  for (Id variable = 0; variable < format.variables.size(); ++variable) {
    Column& column = input.columns[variable];
    if (format.axis_of(variable) != axis || column.empty()) continue;
    Column gathered;
    gathered.reserve(rows.size());
    for (const Row row : rows) gathered.push_back(column[row]);
    column = std::move(gathered);
  }
  for (Id child = axis + 1; child < format.axes.size(); ++child) {
    if (format.axes[child].parent != axis || input.starts[child].empty()) continue;
    std::vector<Row> below;
    std::vector<Row> starts{0};
    for (const Row row : rows) {
      const Rows children = input.children(child, row);
      for (Row next = children.begin; next < children.end; ++next) below.push_back(next);
      starts.push_back(static_cast<Row>(below.size()));
    }
    input.starts[child] = std::move(starts);
    gather(format, input, child, below);
  }
}

}  // namespace

void select_rows(const Format& format, Input& input, Id axis, const std::vector<Row>& rows) {
  std::size_t next = 0;
  for (Row& start : input.starts[axis]) {
    while (next < rows.size() && rows[next] < start) ++next;
    start = static_cast<Row>(next);
  }
  gather(format, input, axis, rows);
}

void set_string(const Format& format, Input& input, Id length, Row row, std::string_view text) {
  std::vector<Row>& starts = input.starts[format.axis_of(length + 1)];
  Column& letters = input.columns[length + 1];
  const Row old = starts[row + 1] - starts[row];
  letters.insert(letters.erase(letters.begin() + starts[row], letters.begin() + starts[row + 1]),
                 text.begin(), text.end());
  for (Row& start : std::span(starts).subspan(row + 1))
    start += static_cast<Row>(text.size()) - old;
  input.columns[length][row] = std::ssize(text);
}

std::vector<Row> all_rows(const Input& input, Id axis) {
  std::vector<Row> rows(input.rows(axis));
  std::ranges::iota(rows, 0);
  return rows;
}

}  // namespace crosscheck
