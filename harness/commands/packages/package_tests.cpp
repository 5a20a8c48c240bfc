#include "harness/commands/packages/package_tests.hpp"

#include "harness/check/execute/executor.hpp"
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

class GroupRun {
 public:
  GroupRun(const LoadedProblem& whole, const TestGroup& group, const Settings& settings,
           const Events& events)
      : group_(group),
        problem_(group_problem(whole, group, settings)),
        setup_(problem_, settings, events) {
    for (const PackageTest& test : group.tests) {
      if (!is_file(test.input)) generated_[&test] = input_of(test, settings);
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
                add(unpack<TestOutcome>(message), report.results[unit]);
              }});
    report.tested.cases = report.tested.distinct = group_.tests.size();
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

  void start(const Solver& solver, SolverResult& result) const {
    result.solver = result.name = solver.name;
    result.file = solver.file;
    result.watched = solver.watched;
    result.limits = solver.limits;
    if (!solver.error.empty()) result.set_whole_error(solver.error);
    result.does_not_compile = solver.does_not_compile;
    result.groups.push_back({group_.name,
                             result.whole_error.empty() ? Verdict::Passed : Verdict::NotRun, 0,
                             group_.points});
    if (group_.points && !result.whole_error.empty()) result.groups.back().points = 0;
  }

  void validate(const WorkUnit& unit) {
    for (const PackageTest& test : group_.tests) {
      if (const auto objection = setup_.judges.objection(case_of(test)))
        return unit.send(test.input.string() + ": " + *objection);
    }
  }

  void test(const Solver& solver, Verdicts confirm, const WorkUnit& unit) {
    for (std::size_t i = 0; i < group_.tests.size(); ++i) {
      const PackageTest& test = group_.tests[i];
      const Case input = case_of(test);
      const std::string answer = is_file(test.answer) ? decode_text(read_file(test.answer)) : "";
      Trial trial{input, is_file(test.answer) ? &answer : nullptr, Observation{Verdict::NotRun}};
      Observation seen =
          executor_.tester.test(trial, solver, {.start = Start::Fresh, .confirm = confirm});
      const bool passed = seen.verdict == Verdict::Passed;
      if (passed) seen = {.cost = seen.cost};
      unit.send(pack(TestOutcome{i, std::move(seen), {split_words(input.text()).size()}}));
      if (!passed) return;
    }
  }

  void add(TestOutcome outcome, SolverResult& result) const {
    GroupResult& group = result.groups.back();
    group.verdict = outcome.seen.verdict;
    group.seconds = std::max(group.seconds, outcome.seen.cost.seconds);
    ++result.cases;
    result.seconds += outcome.seen.cost.seconds;
    result.evidence.add(outcome.seen.cost);
    result.evidence.largest_run = result.evidence.largest_checked =
        std::max(result.evidence.largest_run, outcome.bulk);
    if (group.verdict == Verdict::Passed) return;
    if (group.points) group.points = 0;
    if (!is_in(group.verdict, kFailures)) {
      if (!outcome.seen.detail.empty()) result.set_whole_error(outcome.seen.detail);
      return;
    }
    const PackageTest& test = group_.tests[outcome.test];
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
  const LoadedProblem problem_;
  Setup setup_;
  Executor executor_{setup_, setup_.solvers.all()};
  std::map<const PackageTest*, std::string> generated_;
};

}  // namespace

ProblemReport run_package_tests(
    const LoadedProblem& problem, const Settings& settings, const Events& events,
    const std::function<bool(const std::string& file)>& should_time_out) {
  Settings plain = settings.unnarrowed();
  plain.samples.clear();
  ProblemReport report{problem.name(), "default", settings.where};
  for (const TestGroup& group : problem.package->groups)
    report.merge(GroupRun(problem, group, plain, events).run(should_time_out));
  report.tabled = true;
  return report;
}

}  // namespace crosscheck
