#include "harness/description/infer/site_page.hpp"

#include <fmt/format.h>

#include <map>

#include "harness/core/support/error.hpp"
#include "harness/core/support/text.hpp"
#include "harness/description/infer/text_shapes.hpp"
#include "harness/description/language/parse.hpp"

namespace crosscheck {
namespace {

bool starts_with_any(std::string_view line, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(starts, [&](std::string_view one) { return line.starts_with(one); });
}

// It replaces `from` only where that is not part of a longer name.
std::string replace_name(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = 0; (at = find_name(text, from, at)) != std::string::npos; at += to.size())
    text.replace(at, from.size(), to);
  return text;
}

std::set<std::int64_t> letters_named_in(const std::string& line) {
  const std::string lower = lower_case(line);
  const bool is_lower = has_any(lower, {"lowercase", "lower-case", "lower case"});
  const bool is_upper = has_any(lower, {"uppercase", "upper-case", "upper case"});
  const bool is_either = !is_lower && !is_upper && has_any(lower, {"letter"});
  std::set<std::int64_t> codes;
  for (int code = ' '; code <= '~'; ++code) {
    if ((std::islower(code) != 0 && (is_lower || is_either)) ||
        (std::isupper(code) != 0 && (is_upper || is_either)) ||
        (std::isdigit(code) != 0 && has_any(lower, {"digit"})) ||
        (code == ' ' && has_any(lower, {"space"})) || has_any(lower, {"printable ascii"}))
      codes.insert(code);
  }
  for (std::size_t open = line.find('\''); open != std::string::npos;) {
    const std::size_t close = line.find('\'', open + 2);
    if (close == std::string::npos) break;
    for (const char letter : line.substr(open + 1, close - open - 1)) codes.insert(letter & 0xff);
    open = line.find('\'', close + 1);
  }
  return codes;
}

class Translator {
 public:
  explicit Translator(const Format& format) : format_(format) {
    for (const Parameter& parameter : format.parameters) add(parameter);
    for (const Call& call : format.calls) {
      for (const Parameter& parameter : call.parameters) add(parameter);
    }
  }

  // Nothing if it is not understood. It may need no constraint.
  std::optional<std::vector<std::string>> translate(const std::string& line) {
    if (!has_any(line, {"<", ">", "==", "!=", "≤", "≥"})) return prose(line);
    std::string text = line;
    for (const auto& [name, meaning] : aliases_) text = replace_name(text, name, meaning);
    for (const std::string& name : names_) {
      // A list of pairs has its width in the format.
      if (inner_count(name).empty() && !is_text(name) && text.starts_with(name + "[i].length =="))
        return std::vector<std::string>();
      text = in_our_names(std::move(text), name);
    }
    if (!linked_.empty()) text = replace_name(text, "Node.val", join(linked_, ", "));
    // The site counts positions from 0.
    if (has_any(text, {"[0]", "[1]", "[2]"})) return std::nullopt;
    const auto words = split_words(text);
    if (words.size() < 3 || words[1] != "==" || format_.find(words[0]) != kNone ||
        !std::ranges::all_of(words[0], ::isalpha))
      return std::vector{text};
    aliases_[std::string(words[0])] = words[2];
    return words.size() == 3 ? std::vector<std::string>()
                             : std::vector{text.substr(text.find("==") + 2)};
  }

 private:
  void add(const Parameter& parameter) {
    names_.push_back(parameter.name);
    if (parameter.type == Parameter::Type::ListNode || parameter.type == Parameter::Type::TreeNode)
      linked_.push_back(parameter.name);
  }

  std::string known(const std::vector<std::string>& names, const std::string& fallback) const {
    const auto found =
        std::ranges::find_if(names, [&](const auto& name) { return format_.find(name) != kNone; });
    return found == names.end() ? fallback : *found;
  }

  std::string inner_count(const std::string& name) const {
    return known({name + "_columns", name + "_length"}, "");
  }

  std::string in_our_names(std::string text, const std::string& name) const {
    const std::string length = "len(" + name + ")";
    text = replace_name(text, name + "[i].length",
                        inner_count(name).empty() ? length : inner_count(name));
    text = replace_name(text, name + ".length", known({name + "_rows", name + "_count"}, length));
    text = replace_name(text, name + "[i][j]", name);
    return has_any(text, {"[j]", "][", "[i +", "[i -"}) ? text
                                                        : replace_name(text, name + "[i]", name);
  }

  bool is_text(const std::string& name) const {
    const Id id = format_.find(name);
    return id != kNone && format_.variables[id].kind != VariableKind::Number;
  }

  // What a sentence says of one parameter, or "".
  std::string said_of(const std::string& name, const std::string& line) const {
    const std::string lower = lower_case(line);
    const std::size_t open = line.rfind('[');
    const std::size_t comma = line.rfind(',');
    if (has_any(lower, {"number of nodes"}) && open < comma && comma < line.rfind(']') &&
        line.ends_with(']'))
      return fmt::format("{} <= {}_count <= {}", line.substr(open + 1, comma - open - 1), name,
                         line.substr(comma + 1, line.size() - comma - 2));
    if (has_any(lower, {"binary search tree", "valid bst"})) return "bst(" + name + ")";
    if (has_any(lower, {"rotated", "descending", "non-increasing", " not ", "may "})) return "";
    if (has_any(lower, {"sorted", "increasing", "non-decreasing"}))
      return (has_any(lower, {"strictly", "distinct", "unique"}) ? "increasing(" : "sorted(") +
             name + ")";
    if (has_any(lower, {"unique", "distinct"})) return "distinct(" + name + ")";
    if (!is_text(name)) return has_any(lower, {" 0 or 1"}) ? "0 <= " + name + " <= 1" : "";
    const std::set<std::int64_t> letters = letters_named_in(line);
    return letters.empty() || !has_any(lower, {"consist", "contain", " is ", " are "})
               ? ""
               : name + " in " + class_of(letters);
  }

  std::optional<std::vector<std::string>> prose(const std::string& line) const {
    std::vector<std::string> subjects;
    std::ranges::copy_if(names_, std::back_inserter(subjects), [&](const std::string& name) {
      return name != "a" && has_name(line, name);
    });
    if (subjects.empty() && has_any(lower_case(line), {"node", "tree", "list"})) subjects = linked_;
    std::vector<std::string> constraints;
    constraints.reserve(subjects.size());
    for (const std::string& name : subjects) constraints.push_back(said_of(name, line));
    if (subjects.empty() || std::ranges::contains(constraints, "")) return std::nullopt;
    return constraints;
  }

  const Format& format_;
  std::vector<std::string> names_;
  std::vector<std::string> linked_;
  std::map<std::string, std::string> aliases_;  // From a line such as n == nums.length.
};

bool is_kept_by(const std::vector<Input>& examples, const Spec& spec,
                const std::vector<std::string>& constraints) {
  try {
    const Rules rules = parse_rules(spec.format(), snippets_of(constraints, ""), spec.rules());
    return std::ranges::none_of(examples, [&](const Input& example) {
      return find_violation(spec.format(), rules, example).has_value();
    });
  } catch (const UserError&) {
    return false;
  }
}

}  // namespace

SitePage read_page(const std::string& text) {
  if (!has_any(text, {"Example", "Constraints:", "\nInput"})) return {};
  SitePage page;
  enum class Part { Prose, Example, Constraints } part = Part::Prose;
  const std::string plain =
      replace_all(replace_all(replace_all(text, "\u00a0", " "), "**", ""), "`", "");
  for (const std::string_view whole : split_lines(plain)) {
    std::string_view line = trim(whole);
    if (line.starts_with("Input:") || line == "Input") {
      part = Part::Example;
      page.examples.emplace_back();
    } else if (starts_with_any(line, {"Example", "Explanation", "Constraints", "Follow", "Note"})) {
      part = Part::Prose;
    }
    if (part == Part::Example && !line.empty()) page.examples.back().append(line) += '\n';
    if (starts_with_any(line, {"- ", "* ", "• "})) line = trim(line.substr(line.find(' ')));
    if (part == Part::Constraints && !line.empty())
      page.constraints.emplace_back(line.substr(0, line.size() - (line.ends_with('.') ? 1 : 0)));
    if (line.starts_with("Constraints")) part = Part::Constraints;
  }
  const auto has_output = [](const std::string& one) { return has_any(one, {"\nOutput"}); };
  return std::ranges::all_of(page.examples, has_output) ? page : SitePage();
}

Translation translate_constraints(const Spec& spec, const std::vector<std::string>& lines,
                                  const std::vector<Input>& examples) {
  Translator translator(spec.format());
  Translation found;
  for (const std::string& line : lines) {
    const auto constraints = translator.translate(line);
    if (constraints && is_kept_by(examples, spec, *constraints))
      found.constraints.append_range(*constraints);
    else
      found.not_understood.push_back(line);
  }
  return found;
}

}  // namespace crosscheck
