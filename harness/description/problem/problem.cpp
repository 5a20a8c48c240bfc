#include "harness/description/problem/problem.hpp"

#include "harness/core/guide/trace.hpp"
#include "harness/core/support/command_line.hpp"
#include "harness/core/support/encoding.hpp"
#include "harness/core/support/error.hpp"
#include "harness/core/support/text.hpp"
#include "harness/description/constraints/counts.hpp"
#include "harness/description/constraints/evaluate.hpp"
#include "harness/description/input/print.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kMaxClasses = 64;

LoadedProblem checked(LoadedProblem problem) {
  if (problem.class_names().size() > kMaxClasses)
    throw UserError(problem.name() + " has more than 64 classes");
  problem.split_arguments();
  return problem;
}

// A tool runs in a scratch folder, so a file among its arguments needs its full path.
void split_name(ToolName& name, const fs::path& folder) {
  if (!has_any(trim(name.text), {" "}) || is_file(folder / name.text)) return;
  const std::vector<std::string> words = split_command(name.text, name.origin);
  if (!is_file(folder / words[0])) return;
  name.text = words[0];
  for (const std::string& word : std::span(words).subspan(1))
    name.arguments.push_back(is_file(folder / word) && has_any(word, {".", "/"})
                                 ? fs::absolute(folder / word).string()
                                 : word);
}

}  // namespace

Input LoadedProblem::from_typed(const void* typed) const {
  if (!code.write)
    throw HarnessError(name() +
                       " needs a writer() for its generators, shrink steps and explanations");
  Input input(format());
  Writer writer(format(), input);
  code.write(typed, writer);
  if (!arrange(format(), input))
    throw HarnessError(
        name() + "'s writer() left out a variable, or gave a count that does not match its values");
  return input;
}

std::vector<std::string> LoadedProblem::class_names() const {
  std::vector<std::string> names;
  names.reserve(manifest.classes.size() + code.classes.size());
  for (const auto& entry : manifest.classes) names.push_back(entry.first);
  for (const detail::Metric& metric : code.classes) names.push_back(metric.name);
  return names;
}

std::vector<std::string> LoadedProblem::solver_names(bool faulty) const {
  std::vector<std::string> names;
  for (const detail::Variant& known : code.variants) {
    if (known.faulty == faulty) names.push_back(known.name);
  }
  for (const Snippet& listed : faulty ? manifest.faulty : manifest.solvers)
    names.push_back(listed.text);
  return names;
}

const detail::Variant* LoadedProblem::variant(const std::string& name) const {
  const auto found = std::ranges::find(code.variants, name, &detail::Variant::name);
  return found == code.variants.end() ? nullptr : &*found;
}

fs::path LoadedProblem::path_of(const Snippet& name) const {
  if (name.origin.starts_with("--")) {
    if (!is_file(name.text))
      throw UserError(name.origin + " " + quote(name.text) + " is not a file");
    return name.text;
  }
  fs::path path = (folder / name.text).lexically_normal();
  if (!is_file(path))
    fail_at(name, 0, "there is no file " + path.string(), "paths are relative to problem.toml");
  return path;
}

void LoadedProblem::split_arguments() {
  const auto split = [&](ToolName& name) {
    split_name(name, name.origin.starts_with("--") ? "." : folder);
  };
  for (ToolName* name : {&manifest.checker, &manifest.interactor, &manifest.generator})
    split(*name);
  std::ranges::for_each(manifest.validators, split);
}

LoadedProblem built_in_problem(const detail::Definition& code) {
  LoadedProblem problem{parse_manifest(code.manifest, "problem.toml"), code, ".", ""};
  problem.argument = problem.name();
  problem.is_instrumented_in_place = !code.instrumented && in_process_tracing() != nullptr;
  if (problem.is_instrumented_in_place)
    problem.code.instrumented = std::make_shared<const detail::Definition>(code);

  return checked(std::move(problem));
}

LoadedProblem folder_problem(const std::string& path) {
  const fs::path file = is_folder(path) ? fs::path(path) / "problem.toml" : fs::path(path);
  const fs::path folder = file.has_parent_path() ? file.parent_path() : ".";
  const std::string text = decode_text(read_file(file));
  return checked({parse_manifest(text, file.string(), fs::canonical(folder).filename().string()),
                  {},
                  folder,
                  path,
                  true});
}

const std::string& Case::text() const {
  if (text_.empty()) text_ = print_input(problem_->format(), input_);
  return text_;
}

const void* Case::typed() const {
  if (!typed_) typed_ = problem_->code.read(Values(problem_->format(), input_));
  return typed_.get();
}

std::uint64_t Case::hash() const {
  if (!hash_) hash_ = hash_input(input_);
  return *hash_;
}

std::uint64_t Case::classes() const {
  if (classes_) return *classes_;
  std::uint64_t bits = 0;
  unsigned next = 0;
  const auto add = [&](bool member) { bits |= static_cast<std::uint64_t>(member) << next++; };
  for (const auto& entry : problem_->manifest.classes)
    add(!find_violation(problem_->format(), entry.second, input_));
  for (const detail::Metric& metric : problem_->code.classes) add(metric.of(typed()) != 0);
  return classes_.emplace(bits);
}

double Case::measure(std::size_t index) const {
  const auto& stated = problem_->manifest.measures;
  if (index >= stated.size()) return problem_->code.measures[index - stated.size()].of(typed());
  return static_cast<double>(
      Evaluator(problem_->format(), input_).value(stated[index].second, {}).value_or(-kInfinity));
}

}  // namespace crosscheck
