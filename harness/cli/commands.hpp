// The commands. Each takes the problems that the options chose, and returns the exit status.
#pragma once

#include "harness/cli/inquiry.hpp"

namespace crosscheck {

// check.cpp
ExitStatus check(const Options& options, const Tasks& tasks);
ExitStatus replay(const Options& options, const Tasks& tasks);
ExitStatus shrink(const Options& options, const Tasks& tasks);
ExitStatus explain(const Options& options, const Tasks& tasks);

// `check`, trying these inputs before any other, and leaving in them the ones that fail.
ExitStatus check_first(const Options& options, const Tasks& tasks, std::vector<SavedCase>& failing,
                       std::set<fs::path>& files);

// watch.cpp
ExitStatus watch(const Options& options, const Tasks& built_in);

// verify.cpp
ExitStatus verify(const Options& options, const Tasks& tasks);

// score.cpp
ExitStatus score(const Options& options, const Tasks& tasks);
ExitStatus corpus_prune(const Options& options, const Tasks& tasks);

// inputs.cpp
ExitStatus solve(const Options& options, const Tasks& tasks);
ExitStatus validate(const Options& options, const Tasks& tasks);
ExitStatus generate(const Options& options, const Tasks& tasks);

// corpus.cpp
ExitStatus corpus_list(const Options& options, const Tasks& tasks);
ExitStatus corpus_add(const Options& options, const Tasks& tasks);
ExitStatus corpus_import(const Options& options, const Tasks& tasks);
ExitStatus corpus_export(const Options& options, const Tasks& tasks);

// problems.cpp
ExitStatus list(const Options& options, const Tasks& tasks);
ExitStatus start_problem(const Options& options, const Tasks& tasks);

// publish.cpp

// Runs `each` on every problem, and writes the report in all the forms that were asked for.
ExitStatus publish(const Options& options, const Tasks& tasks, bool seeded,
                   const std::function<ProblemReport(const Task&)>& each);

// Writes files into a folder. If one would replace a different file, it writes none.
void write_new_files(const std::vector<std::pair<fs::path, std::string>>& files);

}  // namespace crosscheck
