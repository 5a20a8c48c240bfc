#include "harness/description/input/print.hpp"

#include <fmt/format.h>

#include <tuple>

#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

using Letters = std::span<const std::int64_t>;

// Shows a sink the input's values in reading order. `row` is the current row of the nodes' axis.
template <class Sink>
void walk(const Input& input, const std::vector<Node>& nodes, Row row, Sink& sink) {
  for (const Node& node : nodes) {
    const Rows rows = node.axis == kNone ? Rows{} : input.children(node.axis, row);
    switch (node.kind) {
      case NodeKind::Value: sink.value(node.variable, input.columns[node.variable][row]); break;
      case NodeKind::String:
      case NodeKind::Characters: {
        const Id variable = node.variable + (node.kind == NodeKind::String ? 1 : 0);
        sink.letters(variable, Letters(input.columns[variable]).subspan(rows.begin, rows.size()));
        break;
      }
      case NodeKind::Literal: sink.literal(node.text); break;
      case NodeKind::EndLine: sink.end_line(); break;
      case NodeKind::Choice: walk(input, node.body, row, sink); break;
      case NodeKind::Loop:
      case NodeKind::Row:
      case NodeKind::Until:
        for (Row child = rows.begin; child < rows.end; ++child) walk(input, node.body, child, sink);
        if (node.text.empty()) break;
        for (const auto word : split_words(node.text)) sink.literal(word);
        sink.end_line();
    }
  }
}

struct Printer {
  const Format& format;
  bool labelled;
  std::string text = {};
  Id last = kNone;

  void start(Id variable) {
    if (!text.empty() && text.back() != '\n') text += labelled ? ' ' : format.gap;
    if (labelled && !format.verbatim && variable != kNone && variable != last)
      text += format.variables[variable].name + "=";
    last = variable;
  }
  void value(Id id, std::int64_t number) {
    if (format.variables[id].kind == VariableKind::Nulls) {
      for (; number > 0; --number) literal("null");
      last = labelled && text.ends_with("null") ? id + 1 : last;
      return;
    }
    start(id);
    const Variable& variable = format.variables[id];
    if (variable.kind == VariableKind::Character) {
      text += static_cast<char>(number);
    } else if (variable.decimals > 0) {
      text += show_value(variable, number);
    } else {
      const fmt::format_int digits(number);
      text.append(digits.data(), digits.size());
    }
  }
  void letters(Id id, Letters codes) {
    if (codes.empty()) return;
    start(id);
    for (const std::int64_t code : codes) text += static_cast<char>(code);
  }
  void literal(std::string_view word) {
    start(kNone);
    text += word;
  }
  void end_line() {
    text += '\n';
    last = kNone;
  }
};

struct Measurer {
  const Format& format;
  Size size = {};

  void value(Id id, std::int64_t number) {
    size.tokens += format.variables[id].kind == VariableKind::Nulls ? number : 1;
    size.values.push_back(rank_of(number));
  }
  void letters(Id /*id*/, Letters codes) {
    size.tokens += codes.empty() ? 0 : 1;
    size.text += codes.size();
    size.values.append_range(codes);
    size.values.push_back(0);
  }
  void literal(std::string_view word) {
    ++size.tokens;
    size.values.append_range(word);
  }
  void end_line() {}
};

// `rows` is the number of rows of the nodes' axis.
void add_bulk(const Input& input, const std::vector<Node>& nodes, std::size_t rows, Bulk& bulk) {
  for (const Node& node : nodes) {
    switch (node.kind) {
      case NodeKind::Value:
      case NodeKind::Literal: bulk.tokens += rows; break;
      case NodeKind::String:
      case NodeKind::Characters:
        for (Row row = 0; row < rows; ++row)
          bulk.tokens += input.children(node.axis, row).size() > 0 ? 1 : 0;
        bulk.letters += input.rows(node.axis);
        break;
      case NodeKind::EndLine: break;
      case NodeKind::Choice: add_bulk(input, node.body, rows, bulk); break;
      case NodeKind::Loop:
      case NodeKind::Row:
      case NodeKind::Until:
        add_bulk(input, node.body, input.rows(node.axis), bulk);
        if (!node.text.empty()) bulk.tokens += rows * split_words(node.text).size();
    }
  }
}

std::string print(const Format& format, const Input& input, bool labelled) {
  Printer printer{format, labelled};
  walk(input, format.body, 0, printer);
  return std::move(printer.text);
}

}  // namespace

std::string print_input(const Format& format, const Input& input) {
  if (!input.written.empty() && input.written_for == hash_input(input)) return input.written;
  return print(format, input, false);
}
std::string print_labelled(const Format& format, const Input& input) {
  return print(format, input, true);
}

std::string show_number(std::int64_t value, int decimals) {
  if (decimals == 0) return std::to_string(value);
  std::string digits =
      fmt::format("{:0{}}", static_cast<std::uint64_t>(magnitude(value)), decimals + 1);
  return (value < 0 ? "-" : "") + digits.insert(digits.size() - decimals, ".");
}

std::string show_value(const Variable& variable, std::int64_t value) {
  if (variable.kind == VariableKind::Character)
    return quote(std::string(1, static_cast<char>(value)));
  std::string text = show_number(value, variable.decimals);
  if (!variable.trimmed) return text;
  text.erase(text.find_last_not_of('0') + 1);
  return text.erase(text.find_last_not_of('.') + 1);
}

bool Size::operator<(const Size& other) const {
  return std::tie(tokens, text, values) < std::tie(other.tokens, other.text, other.values);
}

Bulk bulk_of(const Format& format, const Input& input) {
  Bulk bulk;
  add_bulk(input, format.body, 1, bulk);
  for (Id id = 0; id < format.variables.size(); ++id) {
    if (format.variables[id].kind != VariableKind::Nulls) continue;
    for (const std::int64_t nulls : input.columns[id]) bulk.tokens += nulls - 1;
  }
  if (format.verbatim) bulk = {split_words(print_input(format, input)).size()};
  return bulk;
}

Size size_of(const Format& format, const Input& input) {
  Measurer measurer{format};
  measurer.size.values.reserve(volume(input));
  walk(input, format.body, 0, measurer);
  if (format.verbatim) measurer.size.tokens = bulk_of(format, input).tokens;
  return std::move(measurer.size);
}

}  // namespace crosscheck
