// One problem as the options set it up: its scope, its judge, its corpus and its solvers.
#pragma once

#include "harness/cli/options.hpp"
#include "harness/corpus/corpus.hpp"
#include "harness/judge/judge.hpp"

namespace crosscheck {

using Tasks = std::vector<Task>;

// The problem that the options name, or every built-in one if they name none.
Tasks chosen_tasks(const Options& options, const Tasks& built_in);

// The registered and listed solvers that are meant to be right, or to be caught.
std::vector<std::string> solver_names(const Task& task, bool faulty);

Corpus corpus_of(const Task& task, const Options& options);

// A saved case that is valid in the scope.
struct Loaded {
  SavedCase saved;
  Case input;
};

class Session {
 public:
  Session(const Task& task, Options options);

  const Task& task;
  const Options options;
  const Profile& profile;
  const Spec scope;
  const Corpus corpus;

  Judge& judge();

  Subject subject(const std::string& name);

  // Those that the options name, or else the problem's own.
  std::vector<Subject> subjects(bool faulty = false);
  bool names_solvers() const { return !options.solvers.empty() || !options.commands.empty(); }

  // These throw InvalidInput. They do not ask the outside validator.
  Case parse(const std::string& text, const std::string& file) const;
  Case parse(const SavedCase& saved) const;

  // A file that the user gave, with the outside validator asked too.
  Case read(const std::string& file);

  // A command that can be pasted, with the options that bear on a verdict.
  std::string command_line(const std::string& command, const Subject& subject,
                           const std::string& case_id) const;

 private:
  const BuildOptions& build_options();
  Subject program_subject(const std::string& name, Built built,
                          std::vector<std::string> arguments) const;
  Subject function_subject(const detail::Variant& variant) const;
  Limits limits_for(const Solver& solver) const;

  std::optional<BuildOptions> build_;
  std::optional<Judge> judge_;
};

// The options, with the profile that a --case belongs to if they choose none.
Options with_profile_of(const Task& task, Options options, const std::vector<SavedCase>& cases);

}  // namespace crosscheck
