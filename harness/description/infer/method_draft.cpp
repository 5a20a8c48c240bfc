#include "harness/description/infer/method_draft.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "harness/core/support/error.hpp"
#include "harness/core/support/sequences.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

using Base = ValueType::Base;

bool is_one_of(const std::string& name, std::initializer_list<std::string_view> parts) {
  return has_any(lower_case(name), parts);
}

// The digits and marks that the source has in short quotes, such as '(' or "1".
std::string alphabet_in(const std::string& source) {
  std::set<char> marks;
  bool letters = false;
  for (std::size_t at = source.find_first_of("'\""); at != std::string::npos;
       at = source.find_first_of("'\"", at + 1)) {
    const std::size_t end = source.find(source[at], at + 1);
    if (end == std::string::npos) break;
    const std::string text = source.substr(at + 1, end - at - 1);
    if (has_any(text, {"\n"})) continue;
    at = end;
    if (text.size() > 6 || has_any(text, {"\\", " "}) ||
        (text.size() > 1 && std::ranges::any_of(text, ::islower)))
      continue;
    for (const char c : text) {
      letters |= std::islower(c & 0xff) != 0;
      if (std::isgraph(c & 0xff) != 0 && std::islower(c & 0xff) == 0) marks.insert(c);
    }
  }
  if (marks == std::set{'1'}) marks.insert('0');
  std::string members = marks == std::set{'0'} || marks == std::set{'0', '9'} ? "0-9" : "";
  for (const char c : members.empty() ? marks : std::set<char>())
    members += std::string(std::isalnum(c) != 0 ? "" : "\\") + c;
  return "[" + members + (letters || (marks.size() < 2 && members != "0-9") ? "a-z]" : "]");
}

class Drafter {
 public:
  Drafter(const std::string& source, const std::string& file)
      : alphabet_(alphabet_in(source)), file_(file) {}

  Description draft(const Interface& interface) {
    const bool is_class = !interface.calls.empty();
    for (const Declared& parameter : interface.main.parameters) taken_.insert(parameter.name);
    std::vector<std::string> arguments;
    for (const Declared& parameter : interface.main.parameters) {
      const std::string name = is_reserved(parameter.name) ? fresh(parameter.name) : parameter.name;
      arguments.push_back('"' + name + '"');
      found_.input += lines_of({name, parameter.type}, false) + "\n";
    }
    if (is_class) add_calls(interface.calls);
    refuse_nodes_of_others(interface.main);
    const Base result = interface.main.result.base;
    found_.needs_value = !is_class && result != Base::Unknown && result != Base::Nothing &&
                         (interface.main.result.depth > 0 ||
                          (result != Base::ListNode && result != Base::TreeNode)) &&
                         !interface.main.result.optional;
    const bool has_reals = interface.main.result.base == Base::Real ||
                           std::ranges::any_of(interface.calls, [](const Signature& call) {
                             return call.result.base == Base::Real;
                           });
    found_.tail = fmt::format(
        "{}# compare = \"unordered\"  # If the answer's items may come in any order; or "
        "\"unordered-deep\".\n\n[function]\n{} = \"{}\"\narguments = [{}]\n",
        has_reals ? "float_tolerance = 1e-5\n" : "", is_class ? "class" : "name",
        interface.main.name, join(arguments, ", "));
    const std::vector<Declared>& given = interface.main.parameters;
    if (!is_class && result == Base::Integer && interface.main.result.depth == 0 &&
        given[0].type.depth == 1)
      found_.tail += fmt::format(
          "# answer = \"{}[:result]\"  # If it leaves its answer at the front, and returns the "
          "length.\n",
          given[0].name);
    if (!types_.empty()) found_.tail += fmt::format("types = {{ {} }}\n", fmt::join(types_, ", "));
    return std::move(found_);
  }

 private:
  // Separate trees in their place would make every answer the same.
  void refuse_nodes_of_others(const Signature& method) const {
    if (!std::ranges::contains(method.parameters, "root", &Declared::name)) return;
    for (const Declared& parameter : method.parameters) {
      if (parameter.type.base == Base::TreeNode && !has_any(lower_case(parameter.name), {"root"}))
        throw UserError(
            fmt::format("{}: the parameter {} seems to be a node of root, and only whole trees can "
                        "be generated; add a method that takes its value and finds it",
                        file_, quote(parameter.name)));
    }
  }

  static bool is_reserved(const std::string& name) {
    return name == "i" || name == "j" || name == "in" || name == "or" || name == "and" ||
           name == "repeat" || has_any(name, {"$"});
  }

  std::string fresh(std::string wanted) {
    std::erase(wanted, '$');
    std::string name = wanted;
    for (int copy = 2; is_reserved(name) || name.empty() || !taken_.insert(name).second; ++copy)
      name = wanted + "_" + std::to_string(copy);
    return name;
  }

  void promise(const std::string& constraint) { add_once(found_.constraints, constraint); }

  std::string count(const std::string& name, int least, int most) {
    std::string its = fresh(name);
    promise(fmt::format("{} <= {} <= {}", least, its, most));
    return its;
  }

  // Adds its bounds, and returns what follows its name in the format.
  std::string bound(const Declared& value, bool in_call) {
    const std::string& name = value.name;
    switch (value.type.base) {
      case Base::Unknown:
      case Base::Nothing:
        throw UserError(
            fmt::format("{}: the type of the parameter {} is missing, or is not one that can be "
                        "generated; declare it as a number, a boolean, a character, a string, a "
                        "ListNode, a TreeNode, or lists of those",
                        file_, quote(name)));
      case Base::Real: promise(fmt::format("-100 <= {} <= 100", name)); return ":decimal(3)";
      case Base::Bool:
        types_.insert(name + " = \"bool\"");
        promise(fmt::format("0 <= {} <= 1", name));
        return "";
      case Base::String:
        promise(fmt::format("{} <= len({}) <= {}", in_call ? 1 : 0, name,
                            value.type.depth > 0 || in_call ? 5 : 12));
        [[fallthrough]];
      case Base::Character:
        promise(name + " in " + alphabet_);
        return value.type.base == Base::Character ? ":char" : in_call ? ":string" : ":line";
      case Base::ListNode:
      case Base::TreeNode:
        types_.insert(name +
                      (value.type.base == Base::ListNode ? " = \"ListNode\"" : " = \"TreeNode\""));
        break;
      case Base::Integer:
      case Base::Long: break;
    }
    const bool lone = value.type.depth == 0 &&
                      (value.type.base == Base::Integer || value.type.base == Base::Long);
    const bool size =
        lone && (name == "n" || name == "m" || name == "k" ||
                 is_one_of(name, {"capacity", "size", "count", "rows", "cols", "width", "limit"}) ||
                 name.starts_with("num"));
    const bool amount = is_one_of(name, {"price", "height", "cost", "weight", "coin", "amount",
                                         "time", "key", "index", "interval"});
    promise(fmt::format("{} <= {} <= {}", size ? 1 : amount ? 0 : -100, name, size ? 10 : 100));
    return "";
  }

  std::string lines_of(Declared value, bool in_call) {
    const std::string& name = value.name;
    const bool linked = value.type.base == Base::ListNode || value.type.base == Base::TreeNode;
    const bool grid = value.type.depth == 2 && is_one_of(name, {"grid", "mat", "board", "image"});
    // Python has no type for a character.
    if (grid && value.type.base == Base::String) value.type.base = Base::Character;
    const std::string type = bound(value, in_call);
    const int depth = value.type.depth + (linked ? 1 : 0);
    if (depth == 0) return name + type;
    const std::string outer =
        count(name + (grid ? "_rows" : "_count"), linked && depth == 1 ? 0 : 1, depth > 1 ? 5 : 10);
    if (depth == 1)
      return fmt::format("{0}{1}{2}[{0}]{3}", outer, in_call ? " " : "\n", name, type);
    if (grid)
      return fmt::format("{0} {1}\n{2}[{0}][{1}]{3}", outer, count(name + "_columns", 1, 5), name,
                         type);
    if (depth == 2 && !linked &&
        (value.type.pairs ||
         is_one_of(name, {"interval", "pair", "edge", "point", "prerequisite", "connection"}))) {
      if (is_one_of(name, {"interval"}) && type.empty())
        promise(fmt::format("{0}[i][1] <= {0}[i][2]", name));
      return fmt::format("{0}\n{1}[{0}][2]{2}", outer, name, type);
    }
    std::string text = outer;
    std::string inner = outer;
    for (int level = 1; level < depth; ++level) {
      const std::string own = count(name + "_length", linked ? 0 : 1, 5);
      text += fmt::format("\nrepeat {} {{\n  {}", std::exchange(inner, own), own);
    }
    text += fmt::format("\n  {}[{}]{}", name, inner, type);
    for (int level = 1; level < depth; ++level) text += "\n}";
    return text;
  }

  // Calls share a name where it has one type, as a key does.
  void add_calls(const std::vector<Signature>& calls) {
    std::map<std::pair<std::string, Base>, std::string> shared;
    std::vector<std::string> branches;
    for (const Signature& call : calls) {
      std::string& branch = branches.emplace_back('"' + call.name + '"');
      for (Declared parameter : call.parameters) {
        const std::pair key(parameter.name, parameter.type.base);
        if (parameter.type.depth > 0 || !shared.contains(key)) shared[key] = fresh(parameter.name);
        parameter.name = shared[key];
        const std::string text = lines_of(parameter, true);
        branch += has_any(text, {"\n"}) ? "\n" + text + "\n" : " " + text;
      }
    }
    found_.input += fmt::format("{0}\nrepeat {0} {{\n  one of {{\n      {1}\n  }}\n}}\n",
                                count("calls", 1, 40), join(branches, "\n    | "));
  }

  std::string alphabet_;
  const std::string& file_;
  Description found_;
  std::set<std::string> taken_;
  std::set<std::string> types_;
};

}  // namespace

Description describe_method(const Interface& interface, const std::string& source,
                            const std::string& file) {
  return Drafter(source, file).draft(interface);
}

}  // namespace crosscheck
