#include "harness/description/constraints/pasted.hpp"

#include <fmt/format.h>

#include "harness/core/support/text.hpp"
#include "harness/description/constraints/counts.hpp"
#include "harness/description/constraints/evaluate.hpp"
#include "harness/description/constraints/read.hpp"
#include "harness/description/input/call.hpp"
#include "harness/description/input/notation.hpp"

namespace crosscheck {
namespace {

// With no method, they are the variables that count nothing.
std::vector<Parameter> parameters_of(const Format& format) {
  if (!format.parameters.empty() || !format.calls.empty() || format.verbatim)
    return format.parameters;
  std::vector<Parameter> found;
  for (Id id = 0; id < format.variables.size(); ++id) {
    const Variable& variable = format.variables[id];
    if (variable.kind == VariableKind::Selector) return {};
    const bool counts = variable.kind != VariableKind::Length &&
                        std::ranges::any_of(format.axes, [&](const Axis& axis) {
                          return shifted_variable(axis.count) == id;
                        });
    if (!counts && format.is_named(id) && !format.is_letters(id))
      found.push_back({variable.name, {id}});
  }
  return found;
}

std::string_view without_label(std::string_view text) {
  text = trim(text);
  return text.starts_with("Input") && text.substr(5).find_first_of(":\n") == 0 ? text.substr(6)
                                                                               : text;
}

// Moves past `name =`, if that stands at `at`.
std::string_view name_at(std::string_view text, std::size_t& at) {
  const std::size_t start = std::min(text.find_first_not_of(" \t\n", at), text.size());
  std::size_t end = start;
  while (end < text.size() && is_name_part(text[end])) ++end;
  const std::size_t sign = text.find_first_not_of(" \t", end);
  if (end == start || sign == std::string_view::npos || text[sign] != '=') return {};
  at = sign + 1;
  return text.substr(start, end - start);
}

class PasteReader {
 public:
  PasteReader(const Format& format, std::string_view text)
      : format_(format),
        text_(text),
        parameters_(parameters_of(format)),
        found_{Input(format), std::vector<std::vector<std::size_t>>(format.variables.size())},
        lists_(format.axes.size()) {
    if (!trim(text).empty()) at_ = without_label(text).data() - text.data();
  }

  Pasted read() {
    format_.calls.empty() ? read_arguments() : read_calls();
    // A statement's example goes on with its answer.
    if (more() && !text_.substr(at_).starts_with("Output"))
      throw BadNotation{at_,
                        "expected the end of the input, found " + quote(text_.substr(at_, 12))};
    find_counts();
    for (Id id = 0; id < format_.variables.size(); ++id) {
      if (found_.input.columns[id].size() != rows_of(format_.axis_of(id)))
        throw BadNotation{0, fmt::format("nothing here gives {}, so write this input as lines",
                                         quote(format_.variables[id].name))};
    }
    if (!counts_match(format_, found_.input))
      throw BadNotation{0, "the lengths of these lists do not fit the format"};
    return std::move(found_);
  }

 private:
  struct List {
    std::size_t length;
    std::size_t offset;
  };

  bool more() {
    at_ = std::min(text_.find_first_not_of(" \t\n,;", at_), text_.size());
    return at_ < text_.size();
  }

  // A name that is no parameter's may be the method's own for it, so then the order decides.
  void read_arguments() {
    std::vector<std::optional<Item>> given(parameters_.size());
    for (std::size_t next = 0; next < given.size() && more(); ++next) {
      const std::size_t start = at_;
      const std::string_view name = name_at(text_, at_);
      const auto named = std::ranges::find(parameters_, name, &Parameter::name);
      std::optional<Item>& slot =
          given[named == parameters_.end() ? next : named - parameters_.begin()];
      if (slot) throw BadNotation{start, "this argument has been given already"};
      slot = read_item(text_, at_);
    }
    for (std::size_t i = 0; i < given.size(); ++i) {
      if (!given[i])
        throw BadNotation{text_.find_last_not_of(" \t\n") + 1,
                          fmt::format("expected a value for {}, found the end of the input",
                                      parameters_[i].name)};
      take(parameters_[i], 0, 0, *given[i]);
    }
  }

  const std::vector<Item>& items_of(const Item& item, const std::string& what,
                                    std::optional<std::size_t> count = {}) const {
    if (item.kind != Item::Kind::List)
      throw BadNotation{item.offset,
                        fmt::format("expected a list for {}, found {}", what, quote(item.text))};
    if (count && item.items.size() != *count)
      throw BadNotation{item.offset, fmt::format("expected {} for {}, found {}",
                                                 counted(*count, "item"), what, item.items.size())};
    return item.items;
  }

  void take_all(const std::vector<Parameter>& parameters, Id axis, Row row, const Item& list,
                const std::string& name) {
    const std::vector<Item>& items = items_of(list, name, parameters.size());
    for (std::size_t i = 0; i < items.size(); ++i) take(parameters[i], axis, row, items[i]);
  }

  void read_calls() {
    name_at(text_, at_);
    const Item first = read_item(text_, at_);
    more();
    name_at(text_, at_);
    const Item second = read_item(text_, at_);
    const std::vector<Item>& names = items_of(first, "the calls");
    const std::vector<Item>& lists = items_of(second, "the calls' arguments", names.size());
    if (names.empty() || names[0].text != format_.class_name)
      throw BadNotation{first.offset, "the first call must be " + quote(format_.class_name)};
    take_all(parameters_, 0, 0, lists[0], format_.class_name);
    note_list(format_.axes[format_.calls[0].axis].parent, 0, {names.size() - 1, first.offset});
    const Id selector = format_.axes[format_.calls[0].axis].count.args[0].variable;
    std::vector<std::string> known;
    for (const Call& call : format_.calls) known.push_back(call.name);
    for (Row row = 0; row + 1 < names.size(); ++row) {
      const Item& name = names[row + 1];
      const std::ptrdiff_t branch = std::ranges::find(known, name.text) - known.begin();
      if (branch == std::ssize(known))
        throw BadNotation{name.offset, fmt::format("unknown method {}; {}", quote(name.text),
                                                   suggest(name.text, known))};
      store(selector, branch, name.offset);
      const Call& call = format_.calls[branch];
      take_all(call.parameters, call.axis, rows_of(call.axis), lists[row + 1], call.name);
      for (const Call& other : format_.calls)
        note_list(other.axis, row, {&other == &call ? 1U : 0U, name.offset});
    }
  }

  Row rows_of(Id axis) const {
    return axis == 0 ? 1 : found_.input.starts[axis].empty() ? 0 : found_.input.rows(axis);
  }

  // Returns the list's first row. Several variables may share its axis.
  Row note_list(Id axis, Row parent, List list) {
    std::vector<Row>& starts = found_.input.starts[axis];
    if (starts.empty()) starts = {0};
    if (parent == lists_[axis].size()) {
      lists_[axis].push_back(list);
      starts.push_back(starts.back() + static_cast<Row>(list.length));
    }
    if (lists_[axis].at(parent).length != list.length)
      fail_length(list, lists_[axis][parent].length);
    return starts[parent];
  }

  [[noreturn]] static void fail_length(List list, std::size_t wanted) {
    throw BadNotation{list.offset,
                      fmt::format("ragged rows or unequal lists: expected {} here, found {}",
                                  counted(wanted, "item"), list.length)};
  }

  void store(Id variable, std::int64_t value, std::size_t offset) {
    found_.input.columns[variable].push_back(value);
    found_.offsets[variable].push_back(offset);
  }

  void take(const Parameter& parameter, Id axis, Row row, const Item& item) {
    const Id id = parameter.variables[0];
    const Id below = next_axis(format_, axis, id);
    if (below == kNone) {
      if (!parameter.tuple) return take_value(parameter, id, row, item);
      const std::vector<Item>& parts = items_of(item, parameter.name, parameter.variables.size());
      for (std::size_t i = 0; i < parts.size(); ++i)
        take_value(parameter, parameter.variables[i], row, parts[i]);
      return;
    }
    if (format_.axes[below].branch)
      throw BadNotation{item.offset,
                        "the values of a `one of` cannot be pasted, so write this input as lines"};
    const bool innermost = below == format_.axis_of(id);
    if (innermost && item.kind == Item::Kind::Text &&
        format_.variables[id].kind == VariableKind::Character && !parameter.tuple)
      return take_letters(id, row, item);
    const bool tree = innermost && id > 0 && format_.variables[id - 1].kind == VariableKind::Nulls;
    const auto is_null = [&](const Item& one) {
      return tree && one.kind == Item::Kind::Word && (one.text == "null" || one.text == "None");
    };
    const std::vector<Item>& items = items_of(item, parameter.name);
    Row next =
        note_list(below, row, {items.size() - std::ranges::count_if(items, is_null), item.offset});
    std::int64_t nulls = 0;
    for (const Item& inner : items) {
      nulls += is_null(inner) ? 1 : 0;
      if (is_null(inner)) continue;
      if (tree) store(id - 1, std::exchange(nulls, 0), inner.offset);
      take(parameter, below, next++, inner);
    }
  }

  void take_letters(Id letters, Row row, const Item& item) {
    note_list(format_.axis_of(letters), row, {item.text.size(), item.offset});
    for (const char c : item.text) store(letters, c & 0xff, item.offset);
  }

  void take_value(const Parameter& parameter, Id id, Row row, const Item& item) {
    const Variable& variable = format_.variables[id];
    // One variable may be passed twice.
    if (row < found_.input.columns[id].size()) return;
    const bool textual = variable.kind == VariableKind::Character ||
                         (variable.kind == VariableKind::Length && !variable.big);
    if (item.kind == Item::Kind::List ||
        (!variable.big && textual != (item.kind == Item::Kind::Text)))
      throw BadNotation{item.offset, fmt::format("expected {} for {}, found {}",
                                                 textual ? "text in quotes" : "a number",
                                                 variable.name, quote(json_of(item)))};
    if (variable.kind == VariableKind::Length) {
      store(id, std::ssize(item.text), item.offset);
      return take_letters(id + 1, row, item);
    }
    const std::string word = lower_case(item.text);
    if (parameter.type == Parameter::Type::Bool && (word == "true" || word == "false"))
      return store(id, word == "true" ? 1 : 0, item.offset);
    Variable lenient = variable;
    lenient.trimmed = true;
    std::string complaint;
    const std::int64_t value = value_of_token(lenient, item.text, complaint);
    if (!complaint.empty()) throw BadNotation{item.offset, complaint};
    store(id, value, item.offset);
  }

  // A count that is not an argument is the length of the first list that it counts, or 0 if there
  // is none.
  void find_counts() {
    Input& input = found_.input;
    for (Id axis = 1; axis < format_.axes.size(); ++axis) {
      if (input.starts[axis].empty())
        input.starts[axis].assign(rows_of(format_.axes[axis].parent) + 1, 0);
    }
    for (Id axis = 1; axis < format_.axes.size(); ++axis) {
      const Expr& count = format_.axes[axis].count;
      const Id variable = shifted_variable(count);
      if (variable == kNone || !input.columns[variable].empty()) continue;
      for (Row row = 0; row < input.rows(count.axis); ++row) {
        const Rows parents = rows_under(format_, input, format_.axes[axis].parent, count.axis, row);
        const List list = parents.size() > 0 && parents.begin < lists_[axis].size()
                              ? lists_[axis][parents.begin]
                              : List{0, 0};
        store(variable, 0, list.offset);
        const Wide shift = Evaluator(format_, input)
                               .value(count, cursor_at(format_, input, count.axis, row))
                               .value_or(0);
        input.columns[variable].back() = kInt64.clamp(Wide{list.length} - shift);
      }
    }
    check_lengths();
  }

  void check_lengths() const {
    const Input& input = found_.input;
    for (Id axis = 1; axis < format_.axes.size(); ++axis) {
      const Axis& shape = format_.axes[axis];
      bool ready = true;
      for_each_node(shape.count, [&](const Expr& node) {
        ready &= node.variable == kNone ||
                 input.columns[node.variable].size() == rows_of(format_.axis_of(node.variable));
      });
      for (Row row = 0; ready && row < lists_[axis].size(); ++row) {
        const Wide wanted = Evaluator(format_, input)
                                .value(shape.count, cursor_at(format_, input, shape.parent, row))
                                .value_or(0);
        if (wanted != Wide{lists_[axis][row].length})
          fail_length(lists_[axis][row], Interval{0, kMaxRows}.clamp(wanted));
      }
    }
  }

  const Format& format_;
  std::string_view text_;
  std::size_t at_ = 0;
  std::vector<Parameter> parameters_;
  Pasted found_;
  std::vector<std::vector<List>> lists_;  // For each axis, the list under each row of its parent.
};

}  // namespace

bool looks_pasted(const Format& format, std::string_view text) {
  std::size_t at = 0;
  text = trim(without_label(text));
  return (text.starts_with('[') || text.starts_with('"') || !name_at(text, at).empty()) &&
         (!parameters_of(format).empty() || !format.calls.empty());
}

bool names_an_argument(std::string_view text) {
  std::size_t at = 0;
  return !name_at(without_label(text), at).empty();
}

std::optional<std::string> pasted_output(std::string_view text) {
  std::size_t at = text.find("\nOutput");
  if (at == std::string_view::npos ||
      (!names_an_argument(text) && !has_any("[\"", {trim(without_label(text)).substr(0, 1)})))
    return std::nullopt;
  at += text.substr(at + 7).starts_with(':') ? 8 : 7;
  try {
    const Item value = read_item(text, at);
    // An answer that is left in place is written as: 2, nums = [1,2,_]
    if (!trim(text.substr(at, text.find('\n', at) - at)).empty()) return std::nullopt;
    return json_of(value);
  } catch (const BadNotation&) {
    return std::nullopt;
  }
}

Pasted read_pasted(const Format& format, std::string_view text, const std::string& file) {
  try {
    return PasteReader(format, text).read();
  } catch (const BadNotation& bad) {
    fail_in(text, file, bad.offset, bad.message);
  }
}

void fail_in(std::string_view text, const std::string& file, std::size_t offset,
             const std::string& message) {
  const std::string_view before = text.substr(0, offset);
  throw InvalidInput(fmt::format("{}:{}:{}: {}", file, 1 + std::ranges::count(before, '\n'),
                                 before.size() - before.rfind('\n'), message));
}

}  // namespace crosscheck
