// A problem's GoogleTest suites: one test for each solver and property, and each saved case.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "crosscheck/detail/gtest_adapter.hpp"
#include "crosscheck/detail/rapidcheck.hpp"
#include "crosscheck/problem.hpp"
#include "harness/check/search/scheduler.hpp"
#include "harness/check/stages/plans.hpp"
#include "harness/commands/options/options.hpp"
#include "harness/commands/report/report.hpp"
#include "harness/core/os/workspace.hpp"
#include "harness/core/support/text.hpp"
#include "harness/library/frameworks/campaign.hpp"
#include "harness/library/frameworks/reproduce.hpp"
#include "harness/library/saved/ledger.hpp"

namespace crosscheck {
namespace {

constexpr std::uint64_t kFaultyCases = 200'000;
constexpr std::uint64_t kLeastClassCases = 2000;

// A test's body. It returns what went wrong, or "".
using Body = std::string(const LoadedProblem&, Options);

void hear_assertions(detail::Assertions& heard, const std::function<void()>& check) {
  detail::google_test.watch(check, heard);
}

// RapidCheck's own default seed is random, and a suite must give the same result every time.
Options with_rc_params(Options options) {
  detail::Params params;
  try {
    params = detail::parse_params("seed=1 max_success=200 " + environment("RC_PARAMS"));
  } catch (const std::exception& error) {
    throw UserError(std::string("RC_PARAMS: ") + error.what());
  }
  if (library::asked_in_process()) stay_in_process();
  options.seed = library::seed_for_run(detail::google_test.current_test(), params.seed);
  options.discard_ratio = std::max(params.maxDiscardRatio, 1);
  options.case_budget = std::max(params.maxSuccess, 1);
  options.shrink_seconds = library::asked_shrink_seconds(options.shrink_seconds);
  return options;
}

std::string complaint_in(const LoadedProblem& problem, const Options& options,
                         ProblemReport report) {
  if (Report{.problems = {report}}.status() == kAgreed) return "";
  add_commands(options, problem, report);
  for (SolverResult& result : report.results) {
    for (Failure& failure : result.failures) {
      // Only test_main's program has the commands.
      if (options.program.empty())
        std::tie(failure.rerun.reproduce, failure.rerun.explain) =
            std::pair(library::command_for_test(options.seed), "");
    }
  }
  return as_text(report, false) + printable(join(report.errors, "\n"));
}

// The whole budget goes to the solver's domain. Only the default profile has to meet that.
std::string passes(const LoadedProblem& problem, Options options) {
  if (library::only_counts_properties()) return "";
  if (const library::Campaign campaign = library::take_campaign(); campaign.seconds) {
    options.seconds = *campaign.seconds;
    options.jobs = campaign.jobs;
    if (!library::is_in_rc_params("max_success")) options.case_budget = 0;
  }
  const detail::Variant* variant = problem.variant(options.solvers[0]);
  if (variant != nullptr) options.where = variant->domain;
  const Spec& spec = problem.manifest.profile(options.profile).spec;
  if (!options.where.empty() && !try_narrowing(spec, snippets_of(options.where, "")))
    return options.profile == "default" ? "no input lies in the domain of " + variant->name : "";
  Setup setup(problem, options);
  const ProblemReport report = check_problem(setup);
  std::string complaint = complaint_in(problem, options, report);
  if (complaint.empty())
    std::cout << fmt::format("passed {}, of which {} saved\n", counted(report.tested.cases, "case"),
                             with_commas(report.tested.replayed));
  return complaint;
}

bool has_oracle(const LoadedProblem& problem) {
  return problem.code.oracle || !problem.manifest.oracle.text.empty() ||
         problem.code.properties.empty();
}

// The search alone must catch the solver, with the verdict that it declares.
std::string is_caught(const LoadedProblem& problem, Options options) {
  const std::string& name = options.solvers[0];
  const std::string declared =
      problem.variant(name) == nullptr ? "" : problem.variant(name)->verdict;
  const auto known = std::ranges::find(kVerdictNames, declared);
  const Verdicts sought =
      declared.empty() ? kFailures : kFailures & 1U << (known - kVerdictNames.begin());
  if (sought == 0)
    return fmt::format("{} declares {}, which is no kind of failure", name, quote(declared));
  Setup setup(problem, options);
  Context context(setup, setup.solvers.all(), {.budget = {kFaultyCases}, .sought = sought});
  const ProblemReport report = report_on(context, kSearch);
  if (!report.errors.empty()) return complaint_in(problem, options, report);
  std::string others;
  for (const Failure& failure : context.failures()) {
    if (is_in(failure.seen.verdict, sought)) return "";
    others += fmt::format("; it got {}, not {}", name_of(failure.seen.verdict), declared);
  }
  return fmt::format("{} was not caught in {}{}", name, counted(kFaultyCases, "case"), others);
}

std::string is_caught_by_a_property(const LoadedProblem& problem, Options options) {
  std::string complaint = "no property applies to " + options.solvers[0];
  for (const detail::Property& property : problem.code.properties) {
    options.property = property.name;
    if (!complaint.empty() && has_property(problem, options.solvers[0], property.name))
      complaint = is_caught(problem, options);
  }
  return complaint;
}

std::string reaches_every_class(const LoadedProblem& problem, Options options) {
  Scheduler scheduler(problem, problem.manifest.profiles[0].spec, {options.seed});
  options.case_budget = std::max(options.case_budget, kLeastClassCases);
  std::uint64_t seen = 0;
  for (std::uint64_t number = 0; number < options.case_budget; ++number)
    seen |= scheduler.offer(number).classes();
  std::string complaint;
  for (const std::string& name : problem.class_names()) {
    if ((seen & 1) == 0)
      complaint += fmt::format("none of {} was in the class {}\n",
                               counted(options.case_budget, "input"), quote(name));
    seen >>= 1;
  }
  return complaint;
}

void add(const LoadedProblem& problem, const std::string& suite, const std::string& name,
         const Options& options, const std::function<Body>& body) {
  struct Test : testing::Test {
    explicit Test(std::function<std::string()> given) : run(std::move(given)) {}
    void TestBody() override {
      if (const std::string complaint = run(); !complaint.empty()) ADD_FAILURE() << complaint;
    }
    std::function<std::string()> run;
  };
  // A dash or a dot in a name would mean something to --gtest_filter.
  const auto plain = [](std::string text) {
    std::ranges::replace_if(
        text, [](char c) { return std::isalnum(c & 0xff) == 0 && c != '/'; }, '_');
    return text;
  };
  const auto run = [=, &problem] { return body(problem, with_rc_params(options)); };
  testing::RegisterTest(plain(problem.name() + "/" + suite).c_str(), plain(name).c_str(), nullptr,
                        nullptr, __FILE__, __LINE__, [run]() -> Test* { return new Test(run); });
}

void register_saved_case(const LoadedProblem& problem, Options options, const SavedCase& saved) {
  Setup setup(problem, options, {}, &saved);
  const bool valid = saved.damage.empty() && problem.manifest.admitting(saved.text) != nullptr;
  for (const std::string& name : problem.solver_names(false)) {
    if (valid && problem.variant(name) != nullptr &&
        !setup.solvers.named(name).takes(setup.reader.parse(saved)))
      continue;
    options.solvers = {name};
    add(problem, "corpus", saved.id + "/" + name, options,
        [saved](const LoadedProblem& own, const Options& given) {
          Setup replaying(own, given, {}, &saved);
          Context context(replaying, replaying.solvers.all(),
                          {.needs_evidence = false, .every_failure = true});
          return complaint_in(
              own, given, report_on(context, [&] {
                context.state.given = {replaying.migrated({saved, replaying.reader.parse(saved)})};
                carry_out(kGiven, context);
              }));
        });
  }
}

void register_suites(const LoadedProblem& problem, const Options& base) {
  for (const std::string& solver : problem.solver_names(false)) {
    Options options = base;
    options.solvers = {solver};
    // ctest lists the tests ahead of time, and so may have no test for a saved case. These see all.
    options.without.clear();
    for (const Profile& profile : problem.manifest.profiles) {
      options.profile = profile.name;
      if (has_oracle(problem))
        add(problem, "agrees with the oracle", solver + "/" + profile.name, options, passes);
    }
    options.profile = "default";
    // With no oracle, only the properties can judge the saved cases.
    if (has_oracle(problem)) options.without = {kReplayPart};
    for (const detail::Property& property : problem.code.properties) {
      options.property = property.name;
      if (has_property(problem, solver, property.name))
        add(problem, property.name, solver, options, passes);
    }
  }
  for (const std::string& solver : problem.solver_names(true)) {
    Options options = base;
    options.solvers = {solver};
    add(problem, "catches", solver, options,
        has_oracle(problem) ? is_caught : is_caught_by_a_property);
  }
  if (!problem.class_names().empty())
    add(problem, "generators", "reach every class", base, reaches_every_class);
  if (!has_oracle(problem)) return;
  for (const SavedCase& saved : corpus_of(problem, base).load())
    register_saved_case(problem, base, saved);
}

void register_problems(const std::vector<AnyProblem>& problems, const std::string& program) {
  static std::deque<LoadedProblem> loaded;
  watch_assertions_with(hear_assertions);
  Options options;
  options.program = program;
  options.corpus = library::corpus_folder();
  options.without = {kReplayPart};
  for (const AnyProblem& problem : problems) {
    register_suites(loaded.emplace_back(built_in_problem(problem)), options);
    library::claim_problem_folder(loaded.back().name());
  }
}

}  // namespace

bool register_tests(const std::vector<AnyProblem>& problems) {
  try {
    register_problems(problems, "");
  } catch (const Error& error) {
    std::fprintf(stderr, "%s\n", error.what());
    std::exit(error.status);
  }
  return true;
}

int test_main(int argc, char** argv, const std::vector<AnyProblem>& problems) {
  watch_assertions_with(hear_assertions);
  if (argc > 1 && argv[1][0] != '-') return main(argc, argv, problems);
  reap_if_first_process();
  testing::InitGoogleTest(&argc, argv);
  try {
    register_problems(problems, program_name(argv[0]));
  } catch (const Error& error) {
    std::cerr << error.what() << "\n";
    return error.status;
  }
  const int status = RUN_ALL_TESTS();
  close_workspace();
  return status;
}

}  // namespace crosscheck
