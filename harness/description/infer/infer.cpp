#include "harness/description/infer/infer.hpp"

#include <fmt/format.h>

#include "harness/core/support/text.hpp"
#include "harness/description/constraints/read.hpp"
#include "harness/description/infer/layout_text.hpp"
#include "harness/description/infer/promises.hpp"
#include "harness/description/language/parse.hpp"
#include "harness/description/problem/toml.hpp"

namespace crosscheck {
namespace {

std::optional<Description> describe(const std::vector<Lines>& lines,
                                    const std::vector<std::string>& texts) {
  const std::optional<Layout> layout = find_layout(lines);
  if (!layout) return std::nullopt;
  Description found{text_of(*layout, lines)};
  try {
    const auto format = std::make_shared<const Format>(parse_format({found.input}));
    std::vector<Input> inputs;
    inputs.reserve(texts.size());
    for (const std::string& text : texts) inputs.push_back(read_layout(*format, text, ""));
    found.constraints = promises_of(format, inputs);
    const Spec spec = stated_spec(format, snippets_of(found.constraints, ""));
    for (const std::string& text : texts) read_input(spec, text, "");
    TomlTable::parse(as_toml(found), "");
  } catch (const UserError&) {
    return std::nullopt;  // The language or TOML cannot say it, as with letters beyond ASCII.
  }
  if (!is_utf8(found.input + join(found.constraints, ""))) return std::nullopt;
  return found;
}

}  // namespace

std::optional<Description> infer_description(const std::vector<std::string>& texts,
                                             bool blank_lines) {
  std::vector<Lines> inputs;
  bool has_blanks = false;
  for (const std::string& text : texts) {
    Lines& lines = inputs.emplace_back();
    for (const std::string_view line : split_lines(text)) lines.push_back(split_words(line));
    while (!lines.empty() && lines.back().empty()) lines.pop_back();
    if (lines.empty()) return std::nullopt;
    has_blanks |= std::ranges::any_of(lines, &Tokens::empty);
  }
  std::optional<Description> found = inputs.empty() ? std::nullopt : describe(inputs, texts);
  if (found || blank_lines || !has_blanks) return found;
  for (Lines& lines : inputs) std::erase(lines, Tokens());
  return describe(inputs, texts);
}

std::string as_toml(const Description& description) {
  const bool plain = !description.input.contains('\\') && !description.input.contains("\"\"\"");
  std::string text =
      fmt::format("input = {}\nconstraints = [\n", plain ? "\"\"\"\n" + description.input + "\"\"\""
                                                         : toml_string(description.input));
  for (const std::string& constraint : description.constraints) {
    const bool literal =
        constraint.find_first_of("\\\"") != std::string::npos && !constraint.contains('\'');
    text += fmt::format("  {:<32}  # guessed\n",
                        (literal ? "'" + constraint + "'" : toml_string(constraint)) + ",");
  }
  return text + "]\n";
}

}  // namespace crosscheck
