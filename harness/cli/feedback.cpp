// --feedback: a page for each failing solver.
#include <set>

#include "harness/cli/commands.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

// Names in any script stay as they are.
std::string page_name(const std::string& solver) {
  constexpr std::size_t kLongest = 200;
  std::string name = printable(solver);
  for (char& c : name)
    c = (c & 0x80) != 0 || std::isalnum(c) != 0 || c == '.' || c == '_' ? c : '-';
  std::size_t first = name.size() - std::min(name.size(), kLongest);
  while (first < name.size() &&
         (name[first] == '.' || name[first] == '-' || (name[first] & 0xc0) == 0x80))
    ++first;
  return first < name.size() ? name.substr(first) : "solver";
}

// With nothing that names another solver, or one of the teacher's files.
ProblemReport own_part(const ProblemReport& problem, SolverResult result) {
  for (Failure& failure : result.failures) {
    failure.reproduce.clear();
    failure.notes.clear();
    if (!failure.voters.empty())
      failure.seen.detail =
          failure.seen.expected
              ? "most of the other solvers give the expected answer"
              : "other solvers give other answers, and nothing says which is right";
  }
  ProblemReport own{problem.problem, problem.profile, problem.where};
  if (!result.whole_error.empty()) own.errors = {result.whole_error};
  own.error_status = own.errors.empty() ? kAgreed : kBadCall;
  own.results = {std::move(result)};
  return own;
}

}  // namespace

void write_feedback(const Report& report, const fs::path& folder) {
  std::set<std::string> names;
  for (const ProblemReport& problem : report.problems) {
    for (const SolverResult& result : problem.results) {
      const std::string stem =
          page_name((report.problems.size() > 1 ? problem.problem + "/" : "") + result.solver);
      std::string name = stem;
      for (int copy = 2; !names.insert(lower_case(name)).second; ++copy)
        name = stem + "-" + std::to_string(copy);
      const fs::path page = folder / (name + ".html");
      spare_other_files(page, "--feedback", kPageMark);
      // A page from an earlier run would tell a solver that now passes that it fails.
      if (result.failures.empty() && result.whole_error.empty()) {
        if (result.error.empty()) fs::remove(page);
        continue;
      }
      write_file(page, as_html({report.command, 0, false, {own_part(problem, result)}}));
    }
  }
}

}  // namespace crosscheck
