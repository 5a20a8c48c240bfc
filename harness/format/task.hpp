// A problem as the engine holds it: its description, and the C++ that a built-in one adds.
#pragma once

#include "crosscheck/detail/definition.hpp"
#include "harness/format/manifest.hpp"
#include "harness/support/files.hpp"

namespace crosscheck {

struct Task {
  Manifest manifest;
  detail::Definition code;  // Empty for a folder.
  fs::path folder;          // What the manifest's paths are relative to.
  std::string argument;     // How to name it on a command line.

  const Format& format() const { return *manifest.format; }
  const std::string& name() const { return manifest.name; }

  // The format's input for a typed one. It may break constraints.
  Input from_typed(const void* typed) const;

  std::vector<std::string> class_names() const;
};

Task built_in_task(const detail::Definition& code);

// `path` is a problem.toml or its folder.
Task folder_task(const std::string& path);

// An input, with the forms that solvers take it in, each made when it is first needed.
class Case {
 public:
  Case(const Task& task, Input input) : task_(&task), input_(std::move(input)) {}

  const Input& input() const { return input_; }
  const std::string& text() const;
  const void* typed() const;

  // One bit for each of the problem's classes that the input is in.
  std::uint64_t classes() const;

  // The manifest's measures come first, then the code's.
  std::size_t measures() const {
    return task_->manifest.measures.size() + task_->code.measures.size();
  }
  double measure(std::size_t index) const;

 private:
  const Task* task_;
  Input input_;
  mutable std::string text_;
  mutable detail::Typed typed_;
};

}  // namespace crosscheck
