#include "harness/format/task.hpp"

#include "harness/format/evaluate.hpp"
#include "harness/format/print.hpp"
#include "harness/support/encoding.hpp"
#include "harness/support/error.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kMaxClasses = 64;

Task checked(Task task) {
  if (task.class_names().size() > kMaxClasses)
    throw UserError(task.name() + " has more than 64 classes");
  return task;
}

}  // namespace

Input Task::from_typed(const void* typed) const {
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

std::vector<std::string> Task::class_names() const {
  std::vector<std::string> names;
  names.reserve(manifest.classes.size() + code.classes.size());
  for (const auto& entry : manifest.classes) names.push_back(entry.first);
  for (const detail::Metric& metric : code.classes) names.push_back(metric.name);
  return names;
}

Task built_in_task(const detail::Definition& code) {
  Task task{parse_manifest(code.manifest, "problem.toml"), code, ".", ""};
  task.argument = task.name();
  return checked(std::move(task));
}

Task folder_task(const std::string& path) {
  const fs::path file = is_folder(path) ? fs::path(path) / "problem.toml" : fs::path(path);
  const fs::path folder = file.has_parent_path() ? file.parent_path() : ".";
  const std::string text = decode_text(read_file(file));
  return checked({parse_manifest(text, file.string(), fs::canonical(folder).filename().string()),
                  {},
                  folder,
                  path});
}

const std::string& Case::text() const {
  if (text_.empty()) text_ = print_input(task_->format(), input_);
  return text_;
}

const void* Case::typed() const {
  if (!typed_) typed_ = task_->code.read(Values(task_->format(), input_));
  return typed_.get();
}

std::uint64_t Case::classes() const {
  std::uint64_t bits = 0;
  unsigned next = 0;
  const auto add = [&](bool member) { bits |= static_cast<std::uint64_t>(member) << next++; };
  for (const auto& entry : task_->manifest.classes)
    add(!find_violation(task_->format(), entry.second, input_));
  for (const detail::Metric& metric : task_->code.classes) add(metric.of(typed()) != 0);
  return bits;
}

double Case::measure(std::size_t index) const {
  const auto& stated = task_->manifest.measures;
  if (index >= stated.size()) return task_->code.measures[index - stated.size()].of(typed());
  return static_cast<double>(
      Evaluator(task_->format(), input_).value(stated[index].second, {}).value_or(-kInfinity));
}

}  // namespace crosscheck
