#include "harness/description/problem/method.hpp"

#include <fmt/format.h>

#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

using Type = Parameter::Type;

bool is_identifier(const std::string& name) {
  return !name.empty() &&
         std::ranges::all_of(name, [](char c) { return c == '_' || std::isalnum(c & 0xff) != 0; });
}

// A name, or a list of tuples such as "edges = [u, v]".
Parameter parameter_of(const Format& format, const Snippet& argument) {
  const auto meanings = [&](std::string_view name) {
    const Id variable = format.find(name);
    if (variable == kNone || !format.is_named(variable))
      fail_at(argument, name.data() - argument.text.data(), "unknown name " + quote(name),
              suggest(name, format.names()));
    return format.meanings(name);
  };
  const std::string_view text = argument.text;
  const std::size_t open = text.find('[');
  if (open == std::string_view::npos) return {argument.text, meanings(text)};
  Parameter tuple{.name = std::string(trim(text.substr(0, std::min(text.find('='), open)))),
                  .tuple = true};
  const char* hint = R"(a list of pairs is written "edges = [u, v]", with values of one repeat)";
  if (!text.ends_with(']') || (open > 0 && text.find('=') > open))
    fail_at(argument, open, "this is neither a name nor a tuple", hint);
  for (std::size_t at = open + 1; at < text.size();) {
    const std::size_t end = text.find_first_of(",]", at);
    const std::string_view part = text.substr(at, end - at);
    if (trim(part).empty()) fail_at(argument, at, "expected a name", hint);
    const std::vector<Id> found = meanings(trim(part));
    tuple.variables.push_back(found[0]);
    if (found.size() > 1 || format.axis_of(found[0]) != format.axis_of(tuple.variables[0]))
      fail_at(argument, at, "these do not stand side by side", hint);
    at = end + 1;
  }
  if (tuple.name.empty()) tuple.name = "pairs";
  return tuple;
}

// A call is passed its branch's variables, but for the counts of its arrays.
std::vector<Call> calls_of(const Format& format, const TomlTable& table) {
  const auto refuse = [&] {
    table.fail("class", "the input of a class needs one repeat of calls",
               R"(as in repeat q { one of { "put" key value | "get" key } })");
  };
  const auto loop = std::ranges::find_if(format.body, [](const Node& node) {
    return node.body.size() == 1 && node.body[0].kind == NodeKind::Choice &&
           node.kind != NodeKind::Choice;
  });
  if (loop == format.body.end()) refuse();
  std::vector<Call> calls;
  for (const Node& branch : loop->body[0].body) {
    if (branch.body[0].kind != NodeKind::Literal || !is_identifier(branch.body[0].text) ||
        std::ranges::contains(calls, branch.body[0].text, &Call::name))
      refuse();
    Call& call = calls.emplace_back(Call{branch.body[0].text, branch.axis});
    for (Id id = 0; id < format.variables.size(); ++id) {
      const bool counts = format.variables[id].kind != VariableKind::Length &&
                          std::ranges::any_of(format.axes, [&](const Axis& axis) {
                            return mentions(axis.count, id);
                          });
      if (format.encloses(branch.axis, format.axis_of(id)) && format.is_named(id) &&
          !format.is_letters(id) && !counts)
        call.parameters.push_back({format.variables[id].name, {id}});
    }
  }
  return calls;
}

void set_types(const TomlTable& types, Format& format) {
  std::vector<Parameter*> all;
  std::vector<std::string> names;
  for (Parameter& parameter : format.parameters) all.push_back(&parameter);
  for (Call& call : format.calls) {
    for (Parameter& parameter : call.parameters) all.push_back(&parameter);
  }
  names.reserve(all.size());
  for (const Parameter* parameter : all) names.push_back(parameter->name);
  types.allow(names);
  for (Parameter* parameter : all) {
    if (!types.has(parameter->name)) continue;
    const std::string type = types.choice(parameter->name, {"bool", "ListNode", "TreeNode"});
    parameter->type = type == "bool"       ? Type::Bool
                      : type == "ListNode" ? Type::ListNode
                                           : Type::TreeNode;
    const Variable& variable = format.variables[parameter->variables[0]];
    if (parameter->tuple || variable.kind != VariableKind::Number || variable.decimals > 0 ||
        (type != "bool" && (variable.axis == 0 || format.axes[variable.axis].branch)))
      types.fail(parameter->name,
                 fmt::format("a {} is made from {}", type,
                             type == "bool" ? "an integer" : "an array of integers"),
                 "change its type in `input`");
  }
}

// For each, its kind and how many lists deep it is.
std::string signature_of(const Format& format, const std::vector<Parameter>& parameters, Id home) {
  std::vector<std::string> parts;
  for (const Parameter& parameter : parameters) {
    const Variable& first = format.variables[parameter.variables[0]];
    int depth = (first.kind == VariableKind::Length ? 1 : 0) + (parameter.tuple ? 1 : 0);
    for (Id axis = first.axis; axis != home && axis != 0; axis = format.axes[axis].parent)
      depth += !format.axes[axis].branch || format.axes[axis].parent == 0 ? 1 : 0;
    const bool text = first.kind == VariableKind::Length || first.kind == VariableKind::Character;
    parts.push_back(fmt::format("Argument<Strict, '{}', {}>",
                                text                 ? 't'
                                : first.decimals > 0 ? 'r'
                                                     : 'i',
                                depth));
  }
  return join(parts, ", ");
}

}  // namespace

std::set<std::string> trees_in(const TomlTable& table) {
  std::set<std::string> trees;
  if (const auto types = table.table("types")) {
    for (const std::string& name : types->keys()) {
      if (types->text(name) == "TreeNode") trees.insert(name);
    }
  }
  return trees;
}

Method read_method(const TomlTable& table, Format& format) {
  table.allow({"name", "class", "arguments", "types", "answer"});
  const bool is_class = table.has("class");
  Method method{table.text(is_class ? "class" : "name")};
  if (is_class && (table.has("name") || table.has("answer")))
    table.fail("class", "a class has no `name` or `answer`",
               "its calls are the branches of a `one of`");
  if (!is_identifier(method.name))
    table.fail(is_class ? "class" : "name", "[function] needs the method's name",
               R"(as in name = "twoSum" with arguments = ["a", "target"])");
  for (const Snippet& argument : table.snippets("arguments"))
    format.parameters.push_back(parameter_of(format, argument));
  if (format.parameters.empty() && !is_class)
    table.fail("arguments", "[function] needs arguments",
               R"(list the variables to pass, as in arguments = ["a"])");
  if (is_class) {
    method.call = fmt::format("class {}", format.parameters.size());
    format.class_name = method.name;
    format.calls = calls_of(format, table);
  }
  if (const auto types = table.table("types")) set_types(*types, format);
  if (const std::optional<Snippet> answer = table.snippet("answer")) {
    std::vector<std::string> names;
    for (const Parameter& parameter : format.parameters) names.push_back(parameter.name);
    method.call = "in place";
    constexpr std::string_view kCut = "[:result]";
    method.cut_to_result = answer->text.ends_with(kCut);
    method.answer = std::ranges::find(names, answer->text.substr(
                                                 0, answer->text.size() -
                                                        (method.cut_to_result ? kCut.size() : 0))) -
                    names.begin();
    if (method.answer == names.size())
      table.fail("answer", "the answer must be one of the arguments", suggest(answer->text, names));
  }
  method.signature =
      fmt::format("#define CROSSCHECK_ARGUMENTS {}\n", signature_of(format, format.parameters, 0));
  if (is_class) method.signature += "#define CROSSCHECK_CALLS";
  for (const Call& call : format.calls)
    method.signature += fmt::format(" CROSSCHECK_CALL({}, {})", call.name,
                                    signature_of(format, call.parameters, call.axis));
  method.signature += method.answer ? "\n#define CROSSCHECK_IN_PLACE\n" : "\n";
  return method;
}

}  // namespace crosscheck
