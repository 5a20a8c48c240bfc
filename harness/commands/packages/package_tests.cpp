// Runs solvers on a package's own tests.
#include <fmt/format.h>

#include "harness/check/execute/executor.hpp"
#include "harness/commands/packages/package_problem.hpp"
#include "harness/core/support/encoding.hpp"
#include "harness/core/support/text.hpp"
#include "harness/core/support/wire.hpp"
#include "harness/description/constraints/read.hpp"

namespace crosscheck {
namespace {

struct TestOutcome {
  std::size_t test = 0;
  Observation seen;
  Bulk bulk = {};

  static void fields(auto& self, auto visit) { visit(self.test, self.seen, self.bulk); }
};

// Where a test has no answer, the package's reference gives one.
LoadedProblem problem_for(const LoadedProblem& whole, std::span<const PackageTest> tests,
                          const Settings& settings) {
  LoadedProblem problem = problem_judged_by(whole, tests[0].judging, settings);
  const bool has_answers = std::ranges::all_of(tests, is_file, &PackageTest::answer);
  problem.manifest.oracle = has_answers ? Snippet() : whole.manifest.oracle;
  problem.manifest.reference = {};
  problem.manifest.no_oracle = has_answers;
  return problem;
}

// Runs those of a group's tests that are judged in one way.
class GroupRun {
 public:
  GroupRun(const LoadedProblem& whole, const TestGroup& group, std::span<const PackageTest> tests,
           const Settings& settings, const Events& events, std::vector<TestsSeen>& seen)
      : group_(group),
        tests_(tests),
        problem_(problem_for(whole, tests, settings)),
        setup_(problem_, settings, events),
        seen_(seen) {
    seen_.resize(executor_.solvers.size());
    for (const PackageTest& test : tests) {
      if (!is_file(test.input)) generated_[&test] = input_of(test, settings);
      if (!is_file(test.answer)) ask_main_solution(test);
    }
  }

  // The last unit asks the validators.
  ProblemReport run(const std::function<bool(const std::string&)>& should_time_out) {
    ProblemReport report;
    const std::vector<Solver>& solvers = executor_.solvers;
    report.results.resize(solvers.size());
    for (std::size_t i = 0; i < solvers.size(); ++i) start(solvers[i], report.results[i]);
    const auto work = [&](const WorkUnit& unit) {
      if (unit.number == solvers.size())
        validate(unit);
      else if (const Solver& solver = solvers[unit.number]; solver.error.empty())
        test(solver, should_time_out(solver.file) ? kFailures & ~bit(Verdict::Timeout) : kFailures,
             unit);
      return true;
    };
    setup_.events.doing("running the tests of " + group_.name);
    run_pool({setup_.settings.jobs, solvers.size() + 1, work,
              [&](std::uint64_t unit, std::string_view message) {
                if (unit == solvers.size()) return report.fail(kBadCall, std::string(message));
                add(unpack<TestOutcome>(message), seen_[unit], report.results[unit]);
              }});
    report.tested.cases = report.tested.distinct = tests_.size();
    for (const SolverResult& result : report.results) {
      if (!result.whole_error.empty()) report.fail(kBadCall, result.whole_error);
    }
    return report;
  }

 private:
  std::string text_of(const PackageTest& test) const {
    return generated_.contains(&test) ? generated_.at(&test) : input_of(test, setup_.settings);
  }

  Case case_of(const PackageTest& test) const {
    return {problem_, read_layout(problem_.format(), text_of(test), "")};
  }

  static void start(const Solver& solver, SolverResult& result) {
    result.solver = result.name = solver.name;
    result.file = solver.file;
    result.watched = solver.watched;
    result.limits = solver.limits;
    if (!solver.error.empty()) result.set_whole_error(solver.error);
    result.does_not_compile = solver.does_not_compile;
  }

  // With an interactor and a checker, the answer is what the first writes beside the main solution.
  void ask_main_solution(const PackageTest& test) {
    const Package& package = *problem_.package;
    if (package.interactor.text.empty() || package.checker.text.empty() ||
        package.submissions.empty() || !package.submissions[0].is_accepted())
      return;
    const Solver main = setup_.solvers.named(package.submissions[0].file);
    if (!main.error.empty()) throw UserError(main.error);
    const Case input = case_of(test);
    Trial trial{input};
    answers_[&test] =
        executor_.tester.test(trial, main, {.start = Start::Fresh, .confirm = 0}).answer;
  }

  // A validator for Kattis is there to check a test's very bytes.
  void validate(const WorkUnit& unit) {
    const bool is_raw = problem_.package->convention == Convention::Kattis;
    for (const PackageTest& test : tests_) {
      if (const auto objection =
              setup_.judges.objection(is_raw ? read_file(test.input) : text_of(test)))
        return unit.send(test.input.string() + ": " + *objection);
    }
  }

  void test(const Solver& solver, Verdicts confirm, const WorkUnit& unit) {
    for (std::size_t i = 0; i < tests_.size(); ++i) {
      const PackageTest& test = tests_[i];
      const Case input = case_of(test);
      std::optional<std::string> answer;
      if (is_file(test.answer)) answer = decode_text(read_file(test.answer));
      if (answers_.contains(&test)) answer = answers_.at(&test);
      Trial trial{input, answer ? &*answer : nullptr, Observation{Verdict::NotRun}};
      Observation seen =
          executor_.tester.test(trial, solver, {.start = Start::Fresh, .confirm = confirm});
      const bool goes_on =
          seen.verdict == Verdict::Passed || seen.marks ||
          (is_in(seen.verdict, kFailures) && group_.shows_points && !group_.stops_at_failure);
      if (seen.verdict == Verdict::Passed) seen = {.cost = seen.cost, .marks = seen.marks};
      unit.send(pack(TestOutcome{i, std::move(seen), {split_words(input.text()).size()}}));
      if (!goes_on) return;
    }
  }

  // Only the first failure of each verdict is kept, and partial marks are one of their own.
  void add(TestOutcome outcome, TestsSeen& all, SolverResult& result) const {
    const PackageTest& test = tests_[outcome.test];
    const Verdict verdict = outcome.seen.verdict;
    all[&test] = {.verdict = verdict, .cost = outcome.seen.cost, .marks = outcome.seen.marks};
    ++result.cases;
    result.seconds += outcome.seen.cost.seconds;
    result.evidence.add(outcome.seen.cost);
    result.evidence.largest_run = result.evidence.largest_checked =
        std::max(result.evidence.largest_run, outcome.bulk);
    if (!is_in(verdict, kFailures)) {
      if (verdict != Verdict::Passed && !outcome.seen.detail.empty())
        result.set_whole_error(outcome.seen.detail);
      return;
    }
    if (group_.is_ignored)
      return result.warnings.push_back(
          fmt::format("{} on {}, which does not count", in_words(verdict), test.input.string()));
    if (std::ranges::any_of(result.failures, [&](const Failure& one) {
          return one.seen.verdict == verdict && !one.seen.marks == !outcome.seen.marks;
        }))
      return;
    Failure& failure = result.failures.emplace_back(
        Failure{{.seen = std::move(outcome.seen), .found_by = "the package's tests"}});
    failure.text = text_of(test);
    failure.id = id_of(failure.text);
    failure.discovery.source = test.input;
    failure.rerun.case_name = is_file(test.input) ? test.input : "";
    failure.shrinkage.first_tokens = failure.shrinkage.tokens = outcome.bulk.tokens;
    failure.standing.legality = Legality::Given;
  }

  const TestGroup& group_;
  std::span<const PackageTest> tests_;
  const LoadedProblem problem_;
  Setup setup_;
  Executor executor_{setup_, setup_.solvers.all()};
  std::vector<TestsSeen>& seen_;  // For each solver.
  std::map<const PackageTest*, std::string> generated_;
  std::map<const PackageTest*, std::string> answers_;
};

}  // namespace

ProblemReport run_package_tests(
    const LoadedProblem& problem, const Settings& settings, const Events& events,
    const std::function<bool(const std::string& file)>& should_time_out) {
  Settings plain = settings.unnarrowed();
  plain.samples.clear();
  ProblemReport report{problem.name(), settings.profile.empty() ? "default" : settings.profile,
                       settings.where};
  const Package& package = *problem.package;
  std::vector<TestsSeen> seen;
  for (const TestGroup* group : package.groups()) {
    for (auto first = group->tests.begin(), end = first; first != group->tests.end(); first = end) {
      end = std::find_if(first, group->tests.end(),
                         [&](const PackageTest& test) { return test.judging != first->judging; });
      report.merge(
          GroupRun(problem, *group, {first, end}, plain, events, seen).run(should_time_out));
    }
  }
  for (std::size_t i = 0; i < seen.size(); ++i) add_score(package, seen[i], report.results[i]);
  for (const PackageTest& test : package.validators.empty() || package.lacks_a_validator
                                     ? std::vector<PackageTest>()
                                     : package.invalid) {
    const LoadedProblem own = problem_judged_by(problem, test.judging, plain);
    if (!Setup(own, plain).judges.objection(read_file(test.input)))
      report.fail(kBadCall, test.input.string() +
                                ": it is meant to be invalid, and every validator accepts it");
  }
  report.tabled = true;
  return report;
}

}  // namespace crosscheck
