#include "crosscheck/values.hpp"

#include <fmt/format.h>
#include <charconv>
#include <functional>

#include "harness/core/support/error.hpp"
#include "harness/core/support/text.hpp"
#include "harness/description/input/input.hpp"
#include "harness/description/input/print.hpp"

namespace crosscheck {
namespace {

Id named(const Format& format, std::string_view name) {
  const Id variable = format.find(name);
  if (variable == kNone)
    throw HarnessError(fmt::format("the input has no variable {}; {}", quote(name),
                                   suggest(name, format.names())));
  return variable;
}

Id named_string(const Format& format, std::string_view name) {
  const Id length = named(format, name);
  if (!format.is_letters(length + 1))
    throw HarnessError(quote(name) + " is not a :string or a :line");
  return length;
}

// Calls visit(variable, row) for each value with the name that one row of `home` has, in reading
// order.
void for_each_value(const Format& format, const Input& input, Id home, Row own,
                    std::string_view name, const std::function<void(Id, Row)>& visit) {
  named(format, name);
  std::vector<std::tuple<Cursor, Id, Row>> values;
  const std::vector<Id> shared = format.meanings(name);
  const Cursor start = cursor_at(format, input, home, own);
  // Branches exclude each other, so the rows that lead to them decide the order.
  Id common = format.axis_of(shared[0]);
  for (const Id id : shared) {
    while (!format.encloses(common, format.axis_of(id))) common = format.axes[common].parent;
  }
  for (const Id id : shared) {
    const Id axis = format.axis_of(id);
    Id outer = home;
    while (!format.encloses(outer, axis)) outer = format.axes[outer].parent;
    for_each_row(format, input, axis, outer, start, [&](Cursor cursor) {
      const Row row = cursor[format.depth(axis)];
      std::fill(cursor.begin() + format.depth(common) + 1, cursor.end(), 0);
      values.emplace_back(cursor, id, row);
      return true;
    });
  }
  if (shared.size() > 1) std::ranges::sort(values);
  for (const auto& [place, id, row] : values) visit(id, row);
}

Id unshared(const Format& format, Id variable) {
  const std::string& name = format.variables[variable].name;
  if (format.variables[variable].kind != VariableKind::Selector && format.meanings(name).size() > 1)
    throw HarnessError(quote(name) +
                       " is declared in several branches; to write it, give each its own name");
  return variable;
}

Interval range_of(const Format& format, const Interval* ranges, std::string_view name) {
  Interval range = ranges[named(format, name)];
  for (const Id id : format.meanings(name)) range = range | ranges[id];
  return range;
}

}  // namespace

const std::vector<std::int64_t>& Values::numbers(std::string_view name) const {
  const Id variable = named(*format_, name);
  if (format_->variables[variable].big)
    throw HarnessError(quote(name) + " passes 64 bits; use unsigned_numbers() or strings()");
  const auto has_name = [&](const Variable& other) {
    return other.name == name && other.kind == format_->variables[variable].kind;
  };
  if (format_->variables[variable].kind == VariableKind::Selector ||
      (axis_ == 0 && std::ranges::count_if(format_->variables, has_name) == 1))
    return input_->columns[variable];
  Column& all = merged_.emplace_back();
  for_each_value(*format_, *input_, axis_, row_, name,
                 [&](Id id, Row row) { all.push_back(input_->columns[id][row]); });
  return all;
}

std::int64_t Values::number(std::string_view name) const {
  const Id variable = named(*format_, name);
  if (format_->axis_of(variable) == 0 && !format_->variables[variable].big)
    return input_->columns[variable][0];
  const auto is_many = [&](Id id) {
    Id axis = format_->axis_of(id);
    while (format_->axes[axis].branch) axis = format_->axes[axis].parent;
    return !format_->encloses(axis, axis_);
  };
  if (std::ranges::any_of(format_->meanings(name), is_many))
    throw HarnessError(quote(name) + " has many values; use numbers()");
  const Column& values = numbers(name);
  if (values.empty()) throw HarnessError(quote(name) + " is in a branch that was not taken");
  return values[0];
}

std::vector<std::string> Values::strings(std::string_view name) const {
  named_string(*format_, name);
  std::vector<std::string> all;
  for_each_value(*format_, *input_, axis_, row_, name, [&](Id id, Row row) {
    if (format_->is_letters(id + 1)) all.push_back(string_at(*format_, *input_, id, row));
  });
  return all;
}

double Values::real(std::string_view name) const {
  number(name);
  return reals(name)[0];
}

std::vector<double> Values::reals(std::string_view name) const {
  std::vector<double> all;
  for_each_value(*format_, *input_, axis_, row_, name, [&](Id id, Row row) {
    const std::string text = show_number(input_->columns[id][row], format_->variables[id].decimals);
    std::from_chars(text.data(), text.data() + text.size(), all.emplace_back());
  });
  return all;
}

std::vector<std::uint64_t> Values::unsigned_numbers(std::string_view name) const {
  if (!format_->variables[named(*format_, name)].big) {
    const Column& values = numbers(name);
    return {values.begin(), values.end()};
  }
  std::vector<std::uint64_t> values;
  for (const std::string& text : strings(name)) {
    if (std::from_chars(text.data(), text.data() + text.size(), values.emplace_back()).ec !=
        std::errc())
      throw HarnessError(
          fmt::format("{} = {} is no unsigned 64-bit value; use strings()", name, quote(text)));
  }
  return values;
}

std::uint64_t Values::unsigned_number(std::string_view name) const {
  if (!format_->variables[named(*format_, name)].big) return number(name);
  const std::vector<std::uint64_t> values = unsigned_numbers(name);
  if (values.size() != 1)
    throw HarnessError(quote(name) + " has not just one value here; use unsigned_numbers()");
  return values[0];
}

std::vector<Values> Values::rows(std::string_view name) const {
  Id axis = format_->axis_of(named(*format_, name));
  while (format_->axes[axis].branch) axis = format_->axes[axis].parent;
  if (axis == axis_ || !format_->encloses(axis_, axis))
    throw HarnessError(quote(name) + " is in no repeat or array here; use number()");
  const Rows span = rows_under(*format_, *input_, axis, axis_, row_);
  std::vector<Values> rows(span.size(), Values(*format_, *input_));
  for (Row i = 0; i < span.size(); ++i) {
    rows[i].axis_ = axis;
    rows[i].row_ = span.begin + i;
  }
  return rows;
}

std::size_t Values::branch() const {
  const auto selector = std::ranges::find_if(format_->variables, [&](const Variable& variable) {
    return variable.kind == VariableKind::Selector && variable.axis == axis_;
  });
  if (selector == format_->variables.end()) throw HarnessError("this row has no `one of`");
  return input_->columns[selector - format_->variables.begin()][row_];
}

void Writer::number(std::string_view name, std::int64_t value) { numbers(name, {value}); }

void Writer::numbers(std::string_view name, std::vector<std::int64_t> values) {
  input_.columns[unshared(format_, named(format_, name))] = std::move(values);
}

void Writer::strings(std::string_view name, const std::vector<std::string>& values) {
  const Id length = unshared(format_, named_string(format_, name));
  input_.columns[length].clear();
  input_.columns[length + 1].clear();
  for (const std::string& value : values) {
    input_.columns[length].push_back(static_cast<std::int64_t>(value.size()));
    for (const char c : value) input_.columns[length + 1].push_back(c & 0xff);
  }
}

std::int64_t Bounds::least(std::string_view name) const {
  return kInt64.clamp(range_of(format_, ranges_, name).lo);
}
std::int64_t Bounds::most(std::string_view name) const {
  return kInt64.clamp(range_of(format_, ranges_, name).hi);
}

}  // namespace crosscheck
