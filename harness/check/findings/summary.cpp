// Turns totals and failures into results.
#include <fmt/format.h>

#include "harness/check/findings/findings.hpp"
#include "harness/core/support/hash.hpp"
#include "harness/core/support/sequences.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

constexpr std::uint64_t kFewCases = 30;
constexpr std::uint64_t kEnoughToVary = 10;
constexpr double kLargestTolerance = 0.1;

struct FinishedRun {
  Setup& setup;
  const std::vector<Solver>& solvers;
  const Totals& totals;
  const Findings& findings;
};

SolverResult result_of(const FinishedRun& run, std::size_t index) {
  const Solver& solver = run.solvers[index];
  const Tally& tally = run.totals.tallies[index];
  const std::string& property = run.setup.settings.property;
  SolverResult result{solver.name + (property.empty() ? "" : " [" + property + "]"),
                      solver.file,
                      solver.name,
                      solver.watched,
                      tally.cases,
                      tally.unchecked,
                      tally.agreed,
                      tally.outside,
                      tally.discarded,
                      tally.seconds,
                      tally.evidence,
                      solver.limits};
  result.error = run.findings.stopped_by;
  for (const Failure& failure : run.findings.log.failures()) {
    if (failure.solver == index) result.failures.push_back(run.findings.log.annotated(failure));
  }
  std::ranges::stable_sort(result.failures, {},
                           [](const Failure& one) { return one.standing.is_undecided; });
  if (tally.outside > 0)
    result.notes.push_back(fmt::format("its domain ({}) left out {}", spelled_out(solver.domain),
                                       counted(tally.outside, "case")));
  const bool no_oracle = result.no_oracle = run.setup.problem.manifest.no_oracle;
  if (no_oracle && tally.unchecked > 0 && result.failures.empty())
    result.notes.emplace_back(
        tally.agreed > 0 ? "with no oracle, a mistake that most of the solvers share goes unseen"
                         : "with no oracle it was tested only for crashes and limits, so its "
                           "answers may all be wrong");
  if (tally.unanswered > 0 && result.failures.empty())
    result.notes.push_back(fmt::format(
        "the oracle had no time to answer {}, so those answers are unchecked; if it is that slow "
        "on large inputs, set oracle_where",
        counted(tally.unanswered, "case")));
  if (!no_oracle && tally.unchecked > tally.agreed + tally.unanswered && result.failures.empty())
    result.notes.push_back(fmt::format(
        "{} too large for the oracle (beyond oracle_where) could fail only by a crash or a broken "
        "limit; those answers are unchecked, and a reference would check them",
        counted(tally.unchecked - tally.agreed - tally.unanswered, "case")));
  if (!no_oracle && tally.agreed > 0 && result.failures.empty())
    result.notes.push_back(fmt::format(
        "on {} beyond oracle_where, its answer was only compared with those of other solvers",
        counted(tally.agreed, "case")));
  if (tally.discarded > 0)
    result.notes.push_back(
        run.setup.problem.inference
            ? fmt::format(
                  "the oracle or the checker failed on {}, which may be illegal and did not count",
                  counted(tally.discarded, "inferred input"))
            : "the property's precondition discarded " + counted(tally.discarded, "case"));
  if (tally.was_held_back && result.failures.empty())
    result.notes.emplace_back(
        "it is far slower than another solver, so it was spared some cases to leave that one its "
        "share of the time; a run of its own would give it more");
  if (tally.was_cleared && result.failures.empty())
    result.notes.emplace_back(
        "it once differed from a solver whose answers were then found wrong, or were outranked");
  if (solver.runnable) result.notes.append_range(solver.runnable->remarks());
  return result;
}

// Why a solver that did not fail has not passed either, or "".
std::string lack_of_evidence(const FinishedRun& run, const Tally& tally) {
  const std::uint64_t checked = tally.cases - tally.unchecked;
  if (tally.discarded > 0 && !run.setup.problem.inference &&
      (checked == 0 ||
       (run.findings.searched && tally.discarded > run.setup.settings.discard_ratio * checked)))
    return fmt::format("gave up: the precondition discarded {}, and let {} through",
                       counted(tally.discarded, "case"), with_commas(checked));
  if (tally.first_answer == hash_text("") && !tally.answers_vary &&
      run.setup.problem.manifest.checker.text.empty() &&
      !run.setup.problem.manifest.is_interactive() &&
      (run.findings.searched || checked >= kEnoughToVary))
    return "neither it nor the oracle printed anything; if they use files, add --input-file and "
           "--output-file";
  const bool needs_none = run.setup.problem.manifest.no_oracle && tally.cases > 0;
  if (const std::uint64_t least = run.setup.settings.least_checked; checked > 0 || needs_none)
    return checked >= least ? ""
                            : fmt::format("only {} checked, and --min-cases asks for {}",
                                          counted(checked, "answer"), with_commas(least));
  // Its vote was needed to show that another solver is wrong.
  if (tally.agreed > 0 && !run.findings.log.failures().empty()) return "";
  if (tally.unchecked > 0)
    return fmt::format(
        "no answer was checked: it ran within its limits on {}, but all were beyond oracle_where",
        counted(tally.unchecked, "case"));
  if (tally.outside > 0) return "no case lies in its domain; --ignore-domain tries it anyway";
  return run.totals.rejected > 0 ? "the validator rejected every case" : "there was no case to run";
}

void warn_of_thin_evidence(const FinishedRun& run, const Solver& solver, const Tally& tally,
                           std::vector<std::string>& warnings) {
  const std::uint64_t checked = tally.cases - tally.unchecked;
  if (tally.warning)
    warnings.push_back(tally.warning->why + "; the input was:\n" + tally.warning->input);
  if (tally.evidence.slowest_seconds > solver.limits.seconds / 2)
    warnings.push_back(fmt::format(
        "its slowest case took {:.2f} s, which is over half of the time limit of {:g} s",
        tally.evidence.slowest_seconds, solver.limits.seconds));
  if (run.findings.searched && !run.setup.problem.manifest.no_oracle &&
      (checked < kFewCases || checked * 10 < tally.cases))
    warnings.push_back(
        fmt::format("only {} checked, so this pass is weak evidence",
                    checked == 1 ? "1 answer was" : with_commas(checked) + " answers were"));
  if (run.findings.searched && run.totals.rejected > run.totals.cases)
    warnings.emplace_back(
        "the validator rejected most inputs, so those that remain may be unlike real ones; state "
        "more in the constraints");
  if (run.findings.searched && tally.discarded > tally.cases)
    warnings.emplace_back(run.setup.problem.inference ? "the oracle failed on most inferred inputs"
                                                      : "the precondition discarded most cases");
  if (tally.first_answer && !tally.answers_vary && checked >= kEnoughToVary)
    warnings.push_back(fmt::format(
        "the oracle gave the same answer to all {}, so a solver that always prints it would pass",
        counted(checked, "checked case")));
}

void add_inference(const Inference& inference, bool no_guess, bool passed, ProblemReport& report) {
  report.inference = {{}, inference.input, inference.constraints};
  report.notes.append_range(inference.notes);
  if (no_guess)
    report.inference.reset();
  else if (!inference.can_build)
    report.notes.push_back(fmt::format(
        "{}, so only the inputs given were tried; a problem.toml would let the search make its own",
        inference.input.empty() ? "no format fits the inputs"
                                : "no input could be built by the inferred rules"));
  else if (passed)
    report.notes.emplace_back(
        "no input went beyond the inferred limits, so overflow and slowness at full size are "
        "untested; `new DIR --from FILE` writes a problem.toml in which you can raise them");
}

Task task_of(const Setup& setup) {
  Task task{.time_limit = setup.settings.time_limit > 0 ? setup.settings.time_limit
                                                        : setup.profile.time_limit};
  if (setup.problem.inference) return task;
  const Format& format = setup.problem.format();
  task.input = format.source.text;
  for (const Rule& rule : setup.scope.rules()) {
    const std::string& text = rule.source.text;
    if (!rule.source.is_implied && text != task.input) add_once(task.constraints, text);
  }
  return task;
}

}  // namespace

ProblemReport summarise(Setup& setup, const Executor& executor, const Findings& findings,
                        bool needs_evidence) {
  const Totals& totals = executor.totals;
  const FinishedRun run{setup, executor.solvers, totals, findings};
  ProblemReport report = findings.report;
  for (std::size_t i = 0; i < run.solvers.size(); ++i) {
    const Tally& tally = totals.tallies[i];
    SolverResult result = result_of(run, i);
    if (!tally.error.empty()) {
      result.set_whole_error(tally.error);
      result.does_not_compile = run.solvers[i].does_not_compile;
      report.fail(kBadCall, tally.error);
    } else if (result.failures.empty() && result.error.empty() && needs_evidence) {
      if (tally.cases + tally.discarded == 0 && !setup.settings.names_solvers() &&
          totals.cases > 0) {
        report.notes.push_back(fmt::format("{} was not tried: no case lies in its domain ({})",
                                           result.solver, spelled_out(run.solvers[i].domain)));
        continue;
      }
      result.error = lack_of_evidence(run, tally);
      if (!result.error.empty())
        report.fail(kBadCall, fmt::format("{} has no verdict: {}", result.solver, result.error));
    }
    if (result.passed()) warn_of_thin_evidence(run, run.solvers[i], tally, result.warnings);
    result.warnings.append_range(findings.remarks[i].warnings);
    result.notes.append_range(findings.remarks[i].notes);
    report.results.push_back(std::move(result));
  }
  Tested& tested = report.tested;
  tested.cases = totals.cases;
  tested.distinct = totals.distinct.count();
  tested.distinct_is_exact = totals.distinct.exact();
  const bool some_passed = !std::ranges::all_of(totals.tallies, &Tally::is_out);
  if (findings.searched && some_passed && setup.may_guess())
    tested.bounds_missed = totals.bounds_missed(setup.scope);
  const std::vector<std::string> names = setup.problem.class_names();
  for (std::size_t i = 0; i < names.size() && some_passed && totals.cases > 1; ++i)
    tested.classes.emplace_back(names[i], totals.classes[i]);
  report.tabled = setup.solvers.has_folder();
  report.task = task_of(setup);
  if (setup.problem.inference)
    add_inference(*setup.problem.inference, setup.settings.no_guess,
                  some_passed && findings.searched, report);
  if (const std::string complaint = setup.examples.complaint.text(); !complaint.empty())
    report.warnings.push_back("for a later seed, the generator printed no legal input:\n" +
                              complaint);
  if (some_passed && setup.judges.oracle().checks_alone())
    report.notes.emplace_back(
        "with no oracle, the checker compared each answer with itself, so it can tell that an "
        "answer is legal but not that it is the best");
  if (totals.rejected > 0 && totals.rejection)
    report.notes.push_back(fmt::format("the validator rejected {}, such as:\n{}\n{}",
                                       counted(totals.rejected, "input"), totals.rejection->input,
                                       totals.rejection->why));
  for (const std::string& remark : setup.judges.oracle().remarks())
    report.notes.push_back("the oracle: " + remark);
  if (const Shard& shard = setup.settings.shard; shard.count > 1)
    report.notes.push_back(
        fmt::format("these figures are for shard {} of {}", shard.index + 1, shard.count));
  if (const double tolerance = setup.problem.manifest.float_tolerance.value_or(0);
      tolerance > kLargestTolerance)
    report.warnings.push_back(
        fmt::format("float_tolerance is {:g}, which lets very wrong numbers pass; one in a million "
                    "is written 1e-6",
                    tolerance));
  for (const std::string& region : setup.scope.untestable()) {
    if (!setup.problem.inference) report.warnings.push_back("no input can have " + region);
  }
  if (some_passed && setup.settings.no_guess && setup.problem.inference &&
      setup.examples.generator() == nullptr)
    report.notes.emplace_back(
        "only the samples were run; with --oracle brute.py, a search makes more");
  if (executor.second_opinion && executor.voters.second_opinion_has_answered())
    report.notes.push_back(
        fmt::format("on inputs beyond oracle_where, the problem's solver {} gave a second opinion; "
                    "--alone leaves it out",
                    executor.second_opinion->name));
  if (totals.ran_out_of_time && some_passed && run.solvers.size() > 1)
    report.notes.push_back(
        fmt::format("{} solvers shared the time, so each got fewer cases than it would alone",
                    run.solvers.size()));
  const auto listed = [](const std::set<std::string>& files) {
    return abridge(join({files.begin(), files.end()}, ", "), 20, 2000);
  };
  if (!setup.solvers.passed_over.empty())
    report.warnings.push_back("not checked, as they are in no known language (see --languages): " +
                              listed(setup.solvers.passed_over));
  if (!setup.solvers.unused.empty())
    report.warnings.push_back(
        "not checked, as each lies beside a main program that does not use it: " +
        listed(setup.solvers.unused));
  if (!setup.solvers.modules.empty())
    report.notes.push_back("taken for modules of the programs beside them: " +
                           listed(setup.solvers.modules));
  if (const std::string doubt = setup.judges.oracle().doubt_of_checker(); !doubt.empty())
    report.warnings.push_back(doubt);
  return report;
}

}  // namespace crosscheck
