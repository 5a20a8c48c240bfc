// The commands. Each takes the problems that the options chose, and returns the exit status.
#pragma once

#include <algorithm>

#include "harness/check/stages/plans.hpp"
#include "harness/commands/options/options.hpp"
#include "harness/commands/report/report.hpp"

namespace crosscheck {

using Problems = std::vector<LoadedProblem>;

enum CommandTrait : unsigned {
  kTakesSeveralProblems = 1,
  kTakesNoProblem = 2,
  kNeedsFormat = 4,  // It makes inputs, so samples that fit no format are of no use to it.
};

struct CliCommand {
  const char* name;
  ExitStatus (*run)(const Options&, const Problems&);
  const char* purpose;
  std::string required;  // These two are lists of names from the table of options.
  std::string optional;
  std::vector<const char*> examples;
  unsigned traits = 0;

  bool has(unsigned trait) const { return (traits & trait) != 0; }
  bool needs(const char* option) const {
    return std::ranges::contains(split_words(required), option);
  }
  bool takes(const char* option) const {
    return needs(option) || std::ranges::contains(split_words(optional), option);
  }
};

// main.cpp
const std::vector<CliCommand>& command_table();
const CliCommand& command_of(const Options& options);

// choose.cpp

// Moves each of the plain arguments to where it belongs: among the problems, or the solvers.
void sort_arguments(Options& options, const Problems& built_in);

// The problems that the options name or describe, or every built-in one if they do neither.
Problems chosen_problems(const Options& options, const Problems& built_in);

// parse.cpp

// Nothing if the call was for help or the version, which has then been printed.
std::optional<Options> parse_options(std::vector<std::string> arguments);

// The commands or options that can follow these words.
std::vector<std::string> next_words(const std::vector<std::string>& words);

// check.cpp
ExitStatus check(const Options& options, const Problems& problems);
ExitStatus replay(const Options& options, const Problems& problems);
ExitStatus shrink(const Options& options, const Problems& problems);
ExitStatus explain(const Options& options, const Problems& problems);

ExitStatus compare_solvers(const Options& options, const Problems& problems);
ExitStatus worst(const Options& options, const Problems& problems);

// watch.cpp
ExitStatus watch(const Options& options, const Problems& built_in);

// verify.cpp
ExitStatus verify(const Options& options, const Problems& problems);

// score.cpp
ExitStatus score(const Options& options, const Problems& problems);
ExitStatus corpus_prune(const Options& options, const Problems& problems);

// inputs.cpp
ExitStatus solve(const Options& options, const Problems& problems);
ExitStatus validate(const Options& options, const Problems& problems);

// generate.cpp
ExitStatus generate(const Options& options, const Problems& problems);

// corpus.cpp
ExitStatus corpus_list(const Options& options, const Problems& problems);
ExitStatus corpus_add(const Options& options, const Problems& problems);
ExitStatus corpus_remove(const Options& options, const Problems& problems);
ExitStatus corpus_refresh(const Options& options, const Problems& problems);
ExitStatus corpus_import(const Options& options, const Problems& problems);
ExitStatus corpus_export(const Options& options, const Problems& problems);

// problems.cpp
ExitStatus list(const Options& options, const Problems& problems);

// new.cpp
ExitStatus start_problem(const Options& options, const Problems& problems);

// feedback.cpp
void write_feedback(const Report& report, const fs::path& folder);

// publish.cpp

// Draws the progress line.
Events terminal_events();

// Runs `each` on every problem, and writes the report in all the forms that were asked for.
ExitStatus publish(const Options& options, const Problems& problems, bool seeded,
                   const std::function<ProblemReport(const LoadedProblem&)>& each);

// A slip of the finger can put a source where a report's name belongs. Throws a UserError unless
// the file is missing, is empty, or has `mark` near its start.
void spare_other_files(const std::string& path, const char* option, std::string_view mark);

// Letters, digits and single dashes.
std::string file_name_of(const std::string& text);

// Writes files into a folder. If one would replace a different file, it writes none.
void write_new_files(const std::vector<std::pair<fs::path, std::string>>& files);

}  // namespace crosscheck
