// Tells problems from solvers among the arguments, and loads the problems.
#include <fmt/format.h>

#include "harness/check/corpus/case_files.hpp"
#include "harness/check/setup/samples.hpp"
#include "harness/check/setup/undescribed.hpp"
#include "harness/commands/cli/commands.hpp"
#include "harness/commands/packages/package_problem.hpp"
#include "harness/commands/report/terminal.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

bool is_described(const std::string& word) {
  return !word.empty() &&
         (is_file(word) ? has_ending(word, ".toml")
                        : is_entry(fs::path(word) / "problem.toml") || is_package(word));
}

// A problem.toml that has its own oracle needs nothing of a package around it.
bool stands_alone(const std::string& word) {
  return !is_package(word) || (is_entry(fs::path(word) / "problem.toml") &&
                               !folder_problem(word).manifest.oracle.text.empty());
}

LoadedProblem named(const std::string& word, const Options& options, const Problems& built_in) {
  std::vector<std::string> names;
  for (const LoadedProblem& problem : built_in) {
    if (problem.name() == word) return problem;
    names.push_back(problem.name());
  }
  if (is_file(word) && !is_described(word))
    throw UserError(
        fmt::format("name the problem before the file, as in {} {} {}{}", options.command,
                    is_file("problem.toml") ? "." : "PROBLEM", shell_word(word),
                    command_of(options).run == check
                        ? "; or with no problem.toml, add --oracle brute.py --generator gen.py"
                        : ""));
  if (!is_folder(word) && !is_file(word))
    throw UserError(fmt::format("{} is neither a built-in problem nor a {}; {}", quote(word),
                                options.oracle.empty() ? "folder with a problem.toml" : "file",
                                suggest(word, names)));
  return stands_alone(word) ? folder_problem(word)
                            : package_problem(word, options, terminal_events());
}

// One problem's mistake does not keep the others from being checked.
LoadedProblem named_or_damaged(const std::string& word, const Options& options,
                               const Problems& built_in) {
  try {
    return named(word, options, built_in);
  } catch (const UserError& error) {
    return {.manifest = verbatim_manifest(word), .argument = word, .damage = error.what()};
  }
}

// Then the samples' own answers are all that can judge.
bool has_only_answers(const Options& options) {
  return !options.no_oracle &&
         (options.oracle + options.reference + options.generator + options.interactor).empty() &&
         std::ranges::any_of(load_samples(options.samples),
                             [](const Example& one) { return one.answer.has_value(); });
}

LoadedProblem inferred(Options options) {
  if ((options.oracle + options.reference + options.interactor).empty() && !options.no_oracle)
    throw UserError("name a trusted solution, as in --oracle brute.py; or add --no-oracle");
  if (command_of(options).takes("SOLVER_AND_FILE")) {
    options.samples.push_back(options.solvers.back());
    options.solvers.pop_back();
  }
  LoadedProblem problem = undescribed_problem(options, terminal_events());
  if (problem.format().verbatim && command_of(options).has(kNeedsFormat))
    throw UserError(fmt::format("no format fits the inputs, and {} needs one; write a problem.toml",
                                options.command));
  return problem;
}

}  // namespace

void sort_arguments(Options& options, const Problems& built_in) {
  const auto names_problem = [&](const std::string& word) {
    return is_described(word) || std::ranges::contains(built_in, word, &LoadedProblem::name);
  };
  const CliCommand& command = command_of(options);
  const bool takes_solvers = command.takes("SOLVER") || command.takes("SOLVER_AND_FILE");
  const bool has_means =
      options.no_oracle || !options.samples.empty() ||
      !(options.oracle + options.reference + options.generator + options.interactor).empty();
  if (takes_solvers && has_means && !names_problem(options.problem) &&
      (options.problem.empty() ? !options.commands.empty() : is_entry(options.problem))) {
    options.undescribed = true;
    if (!options.problem.empty())
      options.solvers.insert(options.solvers.begin(), std::exchange(options.problem, ""));
    if (has_only_answers(options)) options.no_oracle = options.no_guess = true;
  }
  if (options.undescribed || !command.has(kTakesSeveralProblems)) return;
  if (options.problem.empty() && options.commands.empty() && is_file("problem.toml"))
    warn(fmt::format("this is for the built-in problems; for the one in this folder, run `{} {} .`",
                     shell_word(options.program), options.command));
  // What a pattern such as problems/* matches besides the problems is passed over.
  std::vector<std::string> words = options.solvers;
  words.insert(words.begin(), options.problem);
  std::vector<std::string> problems;
  std::ranges::copy_if(words, std::back_inserter(problems), names_problem);
  if (problems.size() < 2) return;
  const auto parent = [](const std::string& word) {
    return (fs::path(word) / "").parent_path().parent_path();
  };
  options.solvers.clear();
  for (const std::string& word : words) {
    if (names_problem(word)) continue;
    if (is_entry(word) && std::ranges::all_of(problems, [&](const std::string& one) {
          return is_described(one) && parent(one) == parent(word);
        })) {
      warn(fmt::format("passed over {}, which is no folder with a problem.toml", quote(word)));
    } else {
      options.solvers.push_back(word);
    }
  }
  options.problem = problems[0];
  options.more_problems.assign(problems.begin() + 1, problems.end());
}

Problems chosen_problems(const Options& options, const Problems& built_in) {
  if (options.undescribed) return {inferred(options)};
  Problems chosen;
  if (options.problem.empty()) {
    if (built_in.empty() || !options.commands.empty() || !options.cases.empty() ||
        !options.case_text.empty())
      throw UserError("name a problem first, as in " + options.command + " PROBLEM");
    chosen = built_in;
  } else if (options.more_problems.empty()) {
    chosen.push_back(named(options.problem, options, built_in));
  } else {
    chosen.push_back(named_or_damaged(options.problem, options, built_in));
    for (const std::string& word : options.more_problems)
      chosen.push_back(named_or_damaged(word, options, built_in));
  }
  for (LoadedProblem& problem : chosen) problem = with_overrides(std::move(problem), options);
  return chosen;
}

}  // namespace crosscheck
