// One problem as the settings set it up: its scope, its corpus, its solvers and its test step.
#pragma once

#include <set>

#include "harness/check/corpus/corpus.hpp"
#include "harness/check/judge/tester.hpp"
#include "harness/check/judge/vote.hpp"
#include "harness/check/search/strategy.hpp"
#include "harness/check/setup/examples.hpp"
#include "harness/check/setup/settings.hpp"
#include "harness/core/os/pool.hpp"

namespace crosscheck {

Corpus corpus_of(const LoadedProblem& problem, const Settings& settings);

// A saved case that is valid in the scope.
struct ParsedCase {
  SavedCase saved;
  Case input;
};

// A build that reports what the plain one lets pass: undefined behaviour, or an overflow that the
// language allows.
enum class Check { Sanitizers, Overflow };

class Setup {
 public:
  // If the settings choose no profile, it is the first that admits `wanted`, or else the default.
  Setup(const LoadedProblem& problem, Settings settings, Events events = {},
        const SavedCase* wanted = nullptr);

  const LoadedProblem& problem;
  const Settings settings;
  const Events events;
  const Profile& profile;
  const Spec scope;
  const std::optional<Spec> oracle_scope;  // The part within oracle_where, if there is such a key.
  const Corpus corpus;

  // These build programs when they are first called.
  Oracle& oracle();
  Tester tester(Voters& voters);

  // Those that the settings name, or else the problem's own.
  // If they are to be `judged`, the trusted programs are built beside them.
  std::vector<Solver> solvers(bool faulty = false, bool judged = true);
  Solver solver(const std::string& name);

  // The samples, and the generator's first inputs. Programs are built meanwhile.
  const std::vector<Example>& examples();
  // How long the user has waited for the generator's part in them.
  double generating_seconds();
  // Throws InvalidInput. Where the rules are inferred, an example need not keep them.
  Case parse(const Example& example) const;

  // Whether inputs may be built from the description, which may be inferred.
  bool may_guess() const {
    return !problem.inference || (problem.inference->can_build && !settings.no_guess);
  }

  // Null if the problem has none.
  GeneratorProgram* generator();
  // Nothing if the generator fails or its input is illegal. `complaint` then says so, unless we
  // gave it the choices.
  std::optional<Case> generated(std::uint64_t seed, const Choices& given = {});
  Generate generating() {
    return [this](std::uint64_t seed, const Choices& given) { return generated(seed, given); };
  }
  FirstComplaint complaint;

  // The files in such a folder that are in no known language.
  std::set<std::string> passed_over;
  // Its sources that a submission uses, and those that lie unused beside one.
  std::set<std::string> modules;
  std::set<std::string> unused;

  // Whether the settings name a folder of solvers.
  bool has_folder() const {
    return std::ranges::any_of(settings.solvers,
                               [&](const auto& name) { return is_folder_of_solvers(name); });
  }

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
    return its != nullptr && !its->sanitize.empty() && !settings.sanitize;
  }

  // The quickest of the problem's own solvers that is none of these, if they may need one to judge
  // what lies beyond the oracle.
  std::optional<Solver> second_opinion_for(const std::vector<Solver>& solvers);

  bool may_need_second_opinion() const {
    return settings.names_solvers() && !settings.alone && settings.votes &&
           settings.property.empty() && has_unchecked_part() && !problem.manifest.no_oracle &&
           !problem.manifest.solvers.empty();
  }

  // Null for a file that is not a source.
  const Language* language(const fs::path& file) {
    return language_of(build_options().languages, file);
  }

  // Throws InvalidInput. It does not ask the validator.
  Case parse(const SavedCase& saved) const;

  // The same, for a case that is to be run. One that the user names or that a failure left keeps
  // its own spacing.
  Case parse_to_run(const SavedCase& saved) const;

  // Whether it has no stored answer, and the oracle cannot give one.
  bool is_unanswered(const ParsedCase& one) {
    return !one.saved.answer && !oracle().covers(one.input);
  }

  // Of a text that `parse` refuses: whether it is legal, but in another profile or outside --where.
  bool lies_elsewhere(const std::string& text) const;

  // Where the rules are inferred from a generator, a hash of its source. Otherwise "".
  std::string generator_mark() const;

  // The validator's objection, if there is a validator and it has one.
  std::optional<std::string> objection(const Case& input);

  // A file that the user gave, with the validator asked too.
  Case read(const std::string& file);

 private:
  bool has_unchecked_part() const {
    return oracle_scope && problem.manifest.reference.text.empty();
  }
  const BuildOptions& build_options();
  // For the oracle and the other trusted programs, which no site's settings apply to.
  const BuildOptions& trusted_options();
  BuildOptions options_for(std::optional<Check> check);
  bool is_folder_of_solvers(const std::string& name) const {
    return problem.variant(name) == nullptr && is_folder(name);
  }
  std::vector<fs::path> trusted_files() const;
  std::vector<std::string> solver_names(bool faulty);
  std::vector<std::string> submissions_in(const fs::path& folder);
  // Empty if the name is no file's.
  std::string file_of(const std::string& solver) const;
  // Fills the cache on every core. `more` is further work to share them with.
  void build_ahead(const std::vector<std::string>& solvers, const PoolWork& more);
  std::deque<Helper>& validators();
  Input read_inferred(const std::string& text, const std::string& name) const;
  Built build(const fs::path& file, const BuildOptions& options) const;
  ProgramOptions program_options() const;
  ProgramOptions trusted_program_options() const;
  Solver program(const std::string& name, Built built) const;
  Limits limits_for(const Runnable& runnable) const;

  std::string site_;
  std::optional<BuildOptions> build_;
  std::optional<BuildOptions> trusted_;
  std::map<std::string, std::string> build_errors_;  // By file.
  std::optional<std::vector<Example>> examples_;
  std::optional<GeneratorProgram> generator_;
  std::optional<Oracle> oracle_;
  std::optional<Helper> interactor_;
  std::deque<Helper> validators_;
  Rules where_ =
      parse_rules(problem.format(), snippets_of(settings.where, "--where"), profile.spec.rules());
};

}  // namespace crosscheck
