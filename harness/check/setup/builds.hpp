// Builds programs: plain, traced or checked.
#pragma once

#include "harness/check/judge/judge.hpp"
#include "harness/check/setup/selection.hpp"
#include "harness/core/os/pool.hpp"

namespace crosscheck {

class Builds {
 public:
  explicit Builds(const Selection& selection) : selection_(selection) {}

  const BuildOptions& options();
  // For the oracle and the other trusted programs, which no site's settings apply to.
  const BuildOptions& trusted_options();
  ProgramOptions trusted_program_options() const;
  // Null for a file that is not a source.
  const Language* language(const fs::path& file) { return language_of(options().languages, file); }

  // Fills the cache with these solvers' files and the trusted programs, on every core. `more` is
  // further work to share the cores with.
  void build_ahead(const std::vector<std::string>& files, const PoolWork& more);
  // These two throw a UserError if the build fails.
  Built build(const fs::path& file, const BuildOptions& with) const;
  Solver plain(const std::string& name, const std::string& file);
  Solver program(const std::string& name, Built built) const;
  Limits limits_for(const Runnable& runnable) const;

  // Whether its checked build, or with no check its traced one, is not in the cache.
  bool needs_compiling(const Solver& solver, std::optional<Check> check);

  // Null if it is no source that can be instrumented. Throws a UserError if that fails.
  std::shared_ptr<Tracer> tracer(const Solver& solver);
  std::shared_ptr<Tracer> oracle_tracer();

  // Those that its language has, and that it is not built with already. Overflow is checked only
  // where some answers cannot be.
  std::vector<Check> checks_for(const Solver& solver);
  Solver checked(const Solver& solver, Check check);
  bool can_sanitize(const Solver& solver) {
    const Language* its = language(solver.file);
    return its != nullptr && !its->sanitize.empty() && !settings_.sanitize;
  }

 private:
  BuildOptions options_for(std::optional<Check> check);
  ProgramOptions program_options() const;

  const Selection& selection_;
  const LoadedProblem& problem_ = selection_.problem;
  const Settings& settings_ = selection_.settings;
  const Profile& profile_ = selection_.profile;
  std::optional<BuildOptions> options_;
  std::optional<BuildOptions> trusted_;
  std::map<std::string, std::string> compile_errors_;  // By file.
};

}  // namespace crosscheck
