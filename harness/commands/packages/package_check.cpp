// check, for a package: its tests, the verdicts that it declares, and then a search.
#include <fmt/format.h>

#include <cmath>
#include <set>

#include "harness/check/search/shares.hpp"
#include "harness/check/stages/plans.hpp"
#include "harness/commands/packages/package_problem.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

constexpr double kUnknownLimit = 60;
constexpr double kOraclesSeconds = 2;

class PackageCheck {
 public:
  PackageCheck(LoadedProblem problem, Settings settings, const Events& events)
      : problem_(std::move(problem)), settings_(std::move(settings)), events_(events) {
    settings_.no_save |=
        settings_.corpus == Settings().corpus && lies_within(settings_.corpus, package_.folder);
    if (!is_whole_) return;
    for (const Submission& submission : package_.submissions)
      settings_.solvers.push_back(submission.file);
    if (settings_.solvers.empty())
      throw UserError(problem_.argument + " has no submissions; name a solver");
  }

  ProblemReport run() {
    const std::string on_time = settle_time_limit();
    report_ = run_package_tests(problem_, settings_, events_, [&](const std::string& file) {
      return submission_at(file) != nullptr &&
             is_in(Verdict::Timeout, submission_at(file)->allowed);
    });
    report_.task.time_limit = problem_.manifest.profiles[0].time_limit;
    if (!on_time.empty()) report_.notes.push_back(on_time);
    for (const std::string& part : package_.unsupported)
      report_.warnings.push_back("left out: " + part);
    if (is_whole_) compare_with_declared();
    if (const std::string reason = why_no_search(); !reason.empty())
      report_.warnings.push_back("there was no search, as " + reason);
    else
      search();
    for (SolverResult& result : report_.results) conclude(result);
    report_.seconds = now() - started_;
    return std::move(report_);
  }

 private:
  const Submission* submission_at(const std::string& file) const {
    const auto found = std::ranges::find(package_.submissions, fs::path(file), &Submission::file);
    return is_whole_ && found != package_.submissions.end() ? &*found : nullptr;
  }

  bool is_uncaught(const SolverResult& result) const {
    const Submission* one = submission_at(result.file);
    return one != nullptr && one->must_fail() && result.caught_by.empty() && result.passed();
  }

  bool is_oracle(const SolverResult& result) const {
    const Snippet& oracle = problem_.manifest.oracle;
    return is_whole_ && !oracle.text.empty() &&
           fs::equivalent(problem_.path_of(oracle), result.file);
  }

  std::string settle_time_limit() {
    Settings accepted = settings_;
    accepted.solvers.clear();
    accepted.commands.clear();
    accepted.time_limit = kUnknownLimit;
    for (const Submission& submission : package_.submissions) {
      if (submission.is_accepted()) accepted.solvers.push_back(submission.file);
    }
    if (package_.time_limit || settings_.time_limit > 0 || accepted.solvers.empty()) return "";
    double slowest = 0;
    const ProblemReport timed =
        run_package_tests(problem_, accepted, events_, [](const auto&) { return true; });
    for (const SolverResult& result : timed.results) {
      if (result.failures.empty()) slowest = std::max(slowest, result.evidence.slowest_seconds);
    }
    const double limit = std::max(1.0, std::ceil(slowest * package_.time_multiplier));
    for (Profile& profile : problem_.manifest.profiles) profile.time_limit = limit;
    return fmt::format(
        "the package states no time limit, so it is {:g} s: {:g} times the slowest accepted run "
        "here, rounded up",
        limit, package_.time_multiplier);
  }

  bool has_no_judge_of_inputs() const {
    return problem_.inference && settings_.validator.empty() &&
           (package_.validators.empty() || package_.lacks_a_validator);
  }

  std::string shortfall_of(const SolverResult& result) const {
    const double full = package_.full_points.value_or(0);
    return result.points.value_or(full) >= full * (1 - 1e-9)
               ? ""
               : fmt::format("it earns {:g} of {:g} points", result.points.value_or(0), full);
  }

  // What the judge would not hold against an accepted submission is only a warning.
  void excuse(SolverResult& result) const {
    const bool is_slowed =
        lacks_pypy(package_) && has_any(fs::path(result.file).extension().string(), {".py"});
    std::erase_if(result.failures, [&](const Failure& one) {
      const bool is_partial = one.seen.marks && package_.convention == Convention::Kattis;
      if (!is_partial && !(is_slowed && one.seen.verdict == Verdict::Timeout)) return false;
      result.warnings.push_back(fmt::format(
          "on {}: {}{}", one.discovery.source.empty() ? "a new input" : one.discovery.source,
          one.seen.detail, is_partial ? "" : "; the limit is for pypy3, which is not installed"));
      return true;
    });
  }

  // A new input has no answer file, and an interactor may read that.
  bool needs_answers() const {
    const PackageTest& first = groups_.back()->tests[0];
    if (!is_file(first.answer) || trim(read_file(first.answer)).empty() ||
        package_.submissions.empty())
      return false;
    auto bare = std::make_shared<Package>(package_);
    bare->all = {"", {{first.input, "", first.judging}}};
    bare->invalid.clear();
    bare->checker = {};
    LoadedProblem problem = problem_;
    problem.package = bare;
    Settings settings = settings_;
    settings.solvers = {package_.submissions[0].file};
    settings.commands.clear();
    try {
      return !run_package_tests(problem, settings, events_, [](const auto&) { return true; })
                  .results[0]
                  .passed();
    } catch (const HarnessError&) {
      return true;
    }
  }

  std::string why_no_search() const {
    const Manifest& manifest = problem_.manifest;
    if (manifest.oracle.text.empty() && !manifest.is_interactive())
      return "no accepted submission passes the tests; --oracle names another reference";
    if (has_no_judge_of_inputs() && manifest.generator.text.empty())
      return "no validator can tell whether a new input is legal; --validator or a problem.toml "
             "would";
    return manifest.is_interactive() && manifest.oracle.text.empty() && needs_answers()
               ? "the interactor needs an answer file, which a new input lacks"
               : "";
  }

  // The package's own tests have decided, so a search that comes to nothing fails no solver.
  void take_in(ProblemReport found, const TestGroup& group) {
    const std::string other = &group == groups_[problem_.group] ? "" : group.name;
    const std::size_t unjudged = std::ranges::count_if(found.results, [&](const SolverResult& one) {
      return !one.error.empty() && one.whole_error.empty() && settings_.least_checked == 0;
    });
    if (found.error_status == kHarnessFailed
            ? problem_.inference.has_value()
            : found.error_status == kBadCall && found.errors.size() == unjudged) {
      found.warnings.push_back("the search came to nothing: " + std::exchange(found.errors, {})[0]);
      found.error_status = kAgreed;
      for (SolverResult& result : found.results) result.error.clear();
    } else {
      found.notes.push_back(fmt::format("beyond the tests, the search tried {}{}",
                                        counted(found.tested.distinct, "input"),
                                        other.empty() ? "" : " for " + other));
    }
    for (SolverResult& result : found.results) {
      const Submission* one = submission_at(result.file);
      for (Failure& failure : result.failures) {
        failure.rerun.profile = other;
        if (one != nullptr && one->must_fail()) failure.notes.push_back(how_to_add(failure, group));
      }
    }
    if (!other.empty()) found.inference.reset();
    report_.merge(std::move(found));
  }

  void compare_with_declared() {
    for (SolverResult& result : report_.results) {
      const Submission& submission = *submission_at(result.file);
      result.declared = submission.declared;
      if (submission.is_accepted()) excuse(result);
      if (submission.must_fail() && result.passed()) result.caught_by = shortfall_of(result);
      if (submission.is_accepted() || result.failures.empty()) continue;
      const auto agrees = [&](const Failure& one) {
        return is_in(one.seen.verdict, submission.allowed);
      };
      const auto agreeing = std::ranges::find_if(result.failures, agrees);
      const Failure& shown = agreeing == result.failures.end() ? result.failures[0] : *agreeing;
      if (!agrees(shown) && !submission.must_fail()) continue;
      result.caught_by =
          fmt::format("{} on {}", in_words(shown.seen.verdict), shown.discovery.source);
      if (!agrees(shown))
        result.warnings.push_back(fmt::format(
            "it is declared {}, and the tests give it another verdict", submission.declared));
      result.failures.clear();
    }
    if (!settings_.oracle.empty() || problem_.manifest.is_interactive()) return;
    const auto sound = std::ranges::find_if(report_.results, [&](const SolverResult& result) {
      return submission_at(result.file)->is_accepted() && result.passed();
    });
    problem_.manifest.oracle =
        sound == report_.results.end() ? Snippet() : Snippet{sound->file, "--package"};
  }

  // A solver of the user's own that fails a test is searched too, so that the test is shrunk.
  void search() {
    Settings settings = settings_;
    settings.without.emplace_back(kSecondOpinionPart);
    settings.votes = false;
    settings.no_guess |= has_no_judge_of_inputs();
    std::vector<SavedCase> failed;
    if (is_whole_) settings.solvers.clear();
    for (const SolverResult& result : report_.results) {
      if (!is_whole_ && !result.failures.empty() && settings.profile.empty())
        failed.push_back(
            {.path = result.failures[0].discovery.source, .text = result.failures[0].text});
      if (!is_whole_ || !result.passed() || !result.caught_by.empty()) continue;
      if (is_oracle(result))
        break_oracle(result.file, settings);
      else if (const Submission& one = *submission_at(result.file);
               one.is_accepted() || one.must_fail())
        settings.solvers.push_back(result.file);
    }
    if (!settings.names_solvers()) return;
    Setup setup(problem_, settings, events_);
    ProblemReport found = check_problem(setup, failed);
    // The search has shrunk a failing test, and so takes its place.
    for (const SolverResult& searched : found.results) {
      if (!searched.failures.empty())
        std::ranges::find(report_.results, searched.name, &SolverResult::name)->failures.clear();
    }
    take_in(std::move(found), *groups_[problem_.group]);
    if (problem_.inference && !has_no_judge_of_inputs() && settings.profile.empty() &&
        settings.where.empty())
      search_other_groups(std::move(settings));
  }

  // The test that is missing may be legal only in another group.
  void search_other_groups(Settings settings) {
    settings.seconds /= static_cast<double>(groups_.size());
    settings.least_checked = 0;
    std::set searched{groups_[problem_.group]->rules()};
    for (const TestGroup* group : groups_) {
      settings.solvers.clear();
      for (const SolverResult& result : report_.results) {
        if (is_uncaught(result)) settings.solvers.push_back(result.file);
      }
      if (settings.solvers.empty() || group->name == "sample" ||
          !searched.insert(group->rules()).second)
        continue;
      settings.profile = group->name;
      LoadedProblem own = package_problem(problem_.argument, settings, events_);
      own.manifest.oracle = problem_.manifest.oracle;
      own.manifest.profiles[0].time_limit = problem_.manifest.profiles[0].time_limit;
      Setup setup(own, settings, events_);
      take_in(check_problem(setup), *group);
    }
  }

  // Nothing checks its answers, but it may crash or be slow on an input that is known to be legal.
  void break_oracle(const std::string& file, Settings& rest) {
    if (has_no_judge_of_inputs()) return;
    LoadedProblem alone = problem_;
    alone.manifest.no_oracle = true;
    alone.manifest.oracle = alone.manifest.checker = {};
    Settings own = rest;
    own.solvers = {file};
    own.without.emplace_back(kReplayPart);
    own.least_checked = 0;
    own.seconds = rest.seconds > 0 || rest.case_budget > 0
                      ? kShares.breaking_the_oracle * rest.seconds
                      : kOraclesSeconds;
    rest.seconds -= rest.seconds > 0 ? own.seconds : 0;
    Setup setup(alone, own, events_);
    ProblemReport found = check_problem(setup);
    for (SolverResult& result : found.results) {
      std::ranges::find(report_.results, file, &SolverResult::file)->failures =
          std::move(result.failures);
    }
    report_.notes.push_back("the search tried to break the reference on " +
                            counted(found.tested.distinct, "input"));
    if (found.error_status == kInterrupted) throw Interrupted();
  }

  std::string how_to_add(const Failure& failure, const TestGroup& group) const {
    const std::string missed = "the package's tests let it through; ";
    if (failure.saved.empty())
      return missed + "with --corpus DIR, this test is saved there, ready to add";
    if (package_.convention != Convention::Kattis)
      return missed + "add " + failure.saved + " as a test";
    const fs::path answer = fs::path(failure.saved).replace_extension(".ans");
    const fs::path tests = group.tests[0].input.parent_path();
    return fmt::format(
        "{}to add this one:\ncp {} {}{}/", missed, shell_word(failure.saved),
        is_file(answer) ? shell_word(answer.string()) + " " : "",
        shell_word(
            (tests.filename() == "sample" ? tests.parent_path() / "secret" : tests).string()));
  }

  void conclude(SolverResult& result) {
    const Submission* submission = submission_at(result.file);
    if (const std::string shortfall = shortfall_of(result); result.passed() && !shortfall.empty()) {
      if (submission == nullptr)
        report_.fail(kSolverFailed, result.solver + ": " + (result.error = shortfall));
      else if (submission->is_accepted())
        result.warnings.push_back(shortfall);
    }
    if (submission == nullptr) return;
    if (submission->is_accepted()) excuse(result);
    for (Failure& failure : result.failures) {
      if (submission->is_accepted() && failure.seen.verdict == Verdict::WrongAnswer &&
          failure.standing.legality != Legality::Given && !problem_.manifest.is_interactive()) {
        failure.seen.verdict = Verdict::Disagreement;
        failure.seen.detail = fmt::format(
            "two accepted submissions disagree, and either may be the wrong one; the expected "
            "answer is that of {}",
            problem_.manifest.oracle.text);
      }
    }
    if (!is_uncaught(result)) return;
    result.error = fmt::format(
        "it is declared {}, but it passes every test, and the search found none that it fails",
        submission->declared);
    report_.fail(kSolverFailed, result.solver + ": " + result.error);
  }

  LoadedProblem problem_;
  const Package& package_ = *problem_.package;
  const std::vector<const TestGroup*> groups_ = package_.groups();
  Settings settings_;
  const bool is_whole_ = !settings_.names_solvers();  // The solvers are the package's submissions.
  const Events& events_;
  ProblemReport report_;
  const double started_ = now();
};

}  // namespace

ProblemReport check_package(const LoadedProblem& problem, const Settings& settings,
                            const Events& events) {
  return PackageCheck(problem, settings, events).run();
}

}  // namespace crosscheck
