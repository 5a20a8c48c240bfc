// Finds the solvers that the settings name, and makes them ready to run.
#pragma once

#include <set>

#include "harness/check/setup/builds.hpp"

namespace crosscheck {

class Solvers {
 public:
  Solvers(const Selection& selection, Builds& builds) : selection_(selection), builds_(builds) {}

  // Those that the settings name, or else the problem's own.
  // If they are to be `judged`, the trusted programs are built beside them.
  std::vector<Solver> all(bool faulty = false, bool judged = true);
  Solver named(const std::string& name);
  // Of those that are programs.
  std::vector<std::string> files(bool faulty);

  // The quickest of the problem's own solvers that is none of these, if they may need one to judge
  // what lies beyond the oracle.
  std::optional<Solver> second_opinion_for(const std::vector<Solver>& solvers);
  bool may_need_second_opinion() const;

  // Whether the settings name a folder of solvers.
  bool has_folder() const {
    return std::ranges::any_of(settings_.solvers,
                               [&](const auto& name) { return is_folder_of_solvers(name); });
  }
  // The files in such a folder that are in no known language.
  std::set<std::string> passed_over;
  // Its sources that a submission uses, and those that lie unused beside one.
  std::set<std::string> modules;
  std::set<std::string> unused;

 private:
  bool is_folder_of_solvers(const std::string& name) const {
    return problem_.variant(name) == nullptr && is_folder(name);
  }
  std::vector<std::string> solver_names(bool faulty);
  std::vector<std::string> submissions_in(const fs::path& folder);
  // Empty if the name is no file's.
  std::string file_of(const std::string& solver) const;

  const Selection& selection_;
  const LoadedProblem& problem_ = selection_.problem;
  const Settings& settings_ = selection_.settings;
  Builds& builds_;
};

}  // namespace crosscheck
