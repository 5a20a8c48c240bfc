#include "harness/check/setup/case_reader.hpp"

#include "harness/core/support/text.hpp"
#include "harness/description/constraints/read.hpp"

namespace crosscheck {

std::string CaseReader::generator_mark() const {
  const ToolName& name = problem_.manifest.generator;
  return problem_.inference && !name.text.empty()
             ? id_of(read_file(problem_.path_of(name)) + join(name.arguments, " "))
             : "";
}

// An input that is vouched for need keep no guess, but only what the user has stated.
Input CaseReader::read_inferred(const std::string& text, const std::string& name) const {
  Input input = read_layout(problem_.format(), text, name);
  if (const auto violation = find_violation(problem_.format(), where_, input))
    throw InvalidInput(name + ": " + describe(problem_.format(), input, *violation));
  return input;
}

Case CaseReader::parse(const SavedCase& saved) const {
  if (!saved.damage.empty()) throw UserError(saved.damage);
  // The user has named or confirmed it, or this very generator has led to it.
  if (problem_.inference &&
      (!saved.in_corpus || saved.origin.legality == "confirmed" ||
       (!saved.origin.generator.empty() && saved.origin.generator == generator_mark())))
    return {problem_, read_inferred(saved.text, saved.path)};
  Input input = read_in_profile(problem_.manifest, selection_.profile, saved.text, saved.path);
  if (!selection_.settings.where.empty() && !selection_.scope.admits(input))
    input = read_input(selection_.scope, saved.text, saved.path);
  return {problem_, std::move(input)};
}

Case CaseReader::parse_to_run(const SavedCase& saved) const {
  Case input = parse(saved);
  if (saved.in_corpus && saved.origin.solver.empty()) return input;
  return {problem_, as_written(problem_.format(), input.input(), saved.text)};
}

Case CaseReader::parse(const Example& example) const {
  if (!example.failure.empty()) throw InvalidInput(example.name + " failed: " + example.failure);
  const Case read = parse(SavedCase{.path = example.name, .text = example.text});
  Case input(problem_, as_written(problem_.format(), read.input(), example.text));
  input.example = example.name;
  input.seed = example.seed;
  input.choices = example.choices;
  return input;
}

bool CaseReader::lies_elsewhere(const std::string& text) const {
  try {
    if (problem_.inference) read_layout(problem_.format(), text, "");
  } catch (const InvalidInput&) {
    return false;
  }
  return problem_.inference ? !text.empty() : problem_.manifest.admitting(text) != nullptr;
}

}  // namespace crosscheck
