#include "harness/description/input/call.hpp"

#include "harness/core/support/text.hpp"
#include "harness/description/input/notation.hpp"
#include "harness/description/input/print.hpp"

namespace crosscheck {
namespace {

void close_list(std::string& json, std::string_view end = "],") {
  if (json.ends_with(',')) json.pop_back();
  json += end;
}

struct ArgumentWriter {
  const Format& format;
  const Input& input;
  bool tagged;

  void value(const Parameter& parameter, Id id, Row row, std::string& json) const {
    const Variable& variable = format.variables[id];
    const std::int64_t number = input.columns[id][row];
    for (std::int64_t left = id > 0 && format.variables[id - 1].kind == VariableKind::Nulls
                                 ? input.columns[id - 1][row]
                                 : 0;
         left > 0; --left)
      json += "null,";
    if (variable.big && !tagged) {
      json += string_at(format, input, id, row);
    } else if (variable.kind == VariableKind::Length) {
      write_text(string_at(format, input, id, row), json);
    } else if (variable.kind == VariableKind::Character) {
      write_text(std::string(1, static_cast<char>(number)), json);
    } else if (parameter.type == Parameter::Type::Bool) {
      json += number != 0 ? "true" : "false";
    } else {
      json += tagged ? show_number(number, variable.decimals) : show_value(variable, number);
    }
    json += ',';
  }

  // Its values under one row of `axis`, with a list for each loop in between, and a comma after
  // each.
  void write(const Parameter& parameter, Id axis, Row row, std::string& json) const {
    const bool tuple = parameter.tuple && format.axis_of(parameter.variables[0]) == axis;
    if (tuple) json += '[';
    Id done = kNone;
    for (const Id id : parameter.variables) {
      if (format.axis_of(id) == axis) value(parameter, id, row, json);
      const Id below = next_axis(format, axis, id);
      if (below == kNone || below == std::exchange(done, below)) continue;
      const bool linked = tagged && below == format.axis_of(id) &&
                          (parameter.type == Parameter::Type::ListNode ||
                           parameter.type == Parameter::Type::TreeNode);
      if (linked)
        json += parameter.type == Parameter::Type::ListNode ? R"({"ListNode":)" : R"({"TreeNode":)";
      const bool listed = !format.axes[below].branch;
      if (listed) json += '[';
      const Rows rows = input.children(below, row);
      for (Row child = rows.begin; child < rows.end; ++child) write(parameter, below, child, json);
      if (listed) close_list(json, linked ? "]}," : "],");
    }
    if (tuple) close_list(json);
  }

  std::vector<std::string> all(const std::vector<Parameter>& parameters, Id axis, Row row) const {
    std::vector<std::string> arguments;
    for (const Parameter& parameter : parameters) {
      // Outside any loop, a branch's variable is a list of one value or of none.
      const Id first = next_axis(format, axis, parameter.variables[0]);
      const bool optional = first != kNone && format.axes[first].branch;
      std::string& json = arguments.emplace_back(optional ? "[" : "");
      write(parameter, axis, row, json);
      close_list(json, optional ? "]" : "");
    }
    return arguments;
  }

  void for_each_call(const auto& visit) const {
    for (Row row = 0;
         !format.calls.empty() && row < input.rows(format.axes[format.calls[0].axis].parent);
         ++row) {
      for (const Call& call : format.calls) {
        if (const Rows rows = input.children(call.axis, row); rows.size() > 0)
          visit(call, all(call.parameters, call.axis, rows.begin));
      }
    }
  }
};

}  // namespace

Id next_axis(const Format& format, Id axis, Id variable) {
  Id below = format.axis_of(variable);
  while (below != 0 && format.axes[below].parent != axis) below = format.axes[below].parent;
  return below == 0 ? kNone : below;
}

std::string driver_arguments(const Format& format, const Input& input) {
  const ArgumentWriter writer{format, input, true};
  std::string text;
  for (const std::string& argument : writer.all(format.parameters, 0, 0)) text += argument + "\n";
  writer.for_each_call([&](const Call& call, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), '"' + call.name + '"');
    text += "[" + join(arguments, ",") + "]\n";
  });
  return text;
}

std::string pasted_form(const Format& format, const Input& input) {
  const ArgumentWriter writer{format, input, false};
  std::vector<std::string> arguments = writer.all(format.parameters, 0, 0);
  if (format.calls.empty()) {
    for (std::size_t i = 0; i < arguments.size(); ++i)
      arguments[i].insert(0, format.parameters[i].name + " = ");
    return join(arguments, ", ") + "\n";
  }
  std::string names = "[\"" + format.class_name + '"';
  std::string lists = "[[" + join(arguments, ",") + "]";
  writer.for_each_call([&](const Call& call, const std::vector<std::string>& its) {
    names += ",\"" + call.name + '"';
    lists += ",[" + join(its, ",") + "]";
  });
  return names + "]\n" + lists + "]\n";
}

}  // namespace crosscheck
