// --feedback: a page for each failing solver.
#include <set>

#include "harness/commands/cli/commands.hpp"
#include "harness/core/report/page.hpp"
#include "harness/core/support/text.hpp"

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

// A large input goes in a file beside the page. Its name has the input's hash, so it can replace
// nothing else.
std::vector<std::string> write_inputs(const SolverResult& result, const fs::path& folder,
                                      const std::string& stem) {
  constexpr std::size_t kMostShownBytes = 4000;
  std::vector<std::string> names(std::min(result.failures.size(), kFailuresInFeedback));
  for (std::size_t i = 0; i < names.size(); ++i) {
    const std::string& text = result.failures[i].text;
    if (text.size() > kMostShownBytes)
      write_file(folder / (names[i] = stem + "-" + id_of(text) + ".txt"), text);
  }
  return names;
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
      write_file(page, as_feedback(problem.problem, problem.task, result,
                                   write_inputs(result, folder, name)));
    }
  }
}

}  // namespace crosscheck
