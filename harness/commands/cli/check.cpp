// check, and the commands that are one part of it.
#include <fmt/format.h>

#include "harness/check/findings/failure_log.hpp"
#include "harness/commands/cli/commands.hpp"

namespace crosscheck {
namespace {

std::vector<SavedCase> named_cases(const LoadedProblem& problem, const Options& options) {
  std::vector<SavedCase> cases;
  cases.reserve(options.cases.size());
  if (!options.case_text.empty()) {
    if (options.cases.size() > 1) throw UserError("--text goes with one --case at most");
    return {{options.cases.empty() ? "-" : options.cases[0], "the input given with --text", true,
             unescape_lines(options.case_text)}};
  }
  for (const std::string& wanted : options.cases)
    cases.push_back(corpus_of(problem, options).find(wanted));
  return cases;
}

std::vector<ParsedCase> parsed(Setup& setup, const std::vector<SavedCase>& cases) {
  std::vector<ParsedCase> loaded;
  loaded.reserve(cases.size());
  for (const SavedCase& saved : cases) loaded.push_back(setup.load(saved));
  return loaded;
}

void confirm_guesses(const LoadedProblem& problem, const Options& options) {
  for (const std::string& id : options.confirmed) {
    SavedCase saved = corpus_of(problem, options).find_saved(id);
    if (!saved.damage.empty()) throw UserError(saved.damage);
    if (saved.origin.legality != name_of(Legality::Guessed)) continue;
    saved.origin.legality = name_of(Legality::Confirmed);
    write_file(beside(saved.path, ".toml"), write_origin(saved.origin));
  }
}

}  // namespace

ExitStatus check(const Options& options, const Problems& problems) {
  return publish(options, problems, true, [&](const LoadedProblem& problem) {
    confirm_guesses(problem, options);
    if (problem.package) return check_package(problem, options, terminal_events());
    if (options.profile.empty() && !subtasks_of(problem).empty())
      return check_subtasks(problem, options, terminal_events());
    Setup setup(problem, options, terminal_events());
    return check_problem(setup);
  });
}

ExitStatus replay(const Options& options, const Problems& problems) {
  return publish(options, problems, false, [&](const LoadedProblem& problem) {
    confirm_guesses(problem, options);
    const std::vector<SavedCase> named = named_cases(problem, options);
    Setup setup(problem, options, terminal_events(), named.size() == 1 ? named.data() : nullptr);
    std::vector<ParsedCase> cases = parsed(setup, named);
    Context context(setup, setup.solvers.all(),
                    {.budget = {.shard = options.shard}, .every_failure = true});
    context.state.given = std::move(cases);
    ProblemReport report = report_on(context, named.empty() ? kReplay : kGiven);
    if (!named.empty()) report.tested.replayed = 0;  // They may be files from anywhere.
    if (named.empty() && options.corpus != Options().corpus && !is_folder(setup.corpus.folder()))
      report.notes.push_back(fmt::format("there is no folder {}, so no case came from --corpus",
                                         setup.corpus.folder().string()));
    return report;
  });
}

ExitStatus shrink(const Options& given, const Problems& problems) {
  Options options = given;
  options.cases = {options.solvers.back()};
  options.solvers.pop_back();
  if (options.solvers.size() + options.commands.size() != 1)
    throw UserError("shrink takes a problem, one solver and one input file");
  return publish(options, problems, false, [&](const LoadedProblem& problem) {
    Setup setup(problem, options, terminal_events());
    std::vector<ParsedCase> cases = parsed(setup, named_cases(problem, options));
    Context context(setup, setup.solvers.all(), {.saving = !options.no_save});
    context.state.given = std::move(cases);
    ProblemReport report = report_on(context, kGiven + kShrink);
    report.tested = {};
    if (context.failures().empty() && report.errors.empty())
      report.notes.emplace_back("it does not fail on this input, so there is nothing to shrink");
    return report;
  });
}

ExitStatus compare_solvers(const Options& options, const Problems& problems) {
  return publish(options, problems, true, [&](const LoadedProblem& problem) {
    Setup setup(problem, options, terminal_events());
    return compare_speed(setup);
  });
}

ExitStatus worst(const Options& options, const Problems& problems) {
  if (fs::exists(options.out) && !options.out.starts_with("/dev/"))
    throw UserError(options.out + " exists, so it is left as it is; name another file");
  return publish(options, problems, true, [&](const LoadedProblem& problem) {
    Setup setup(problem, options, terminal_events());
    ProblemReport report = find_worst_case(setup);
    if (report.worst && !options.out.empty())
      write_file(report.worst->file = options.out, report.worst->text);
    return report;
  });
}

ExitStatus explain(const Options& given, const Problems& problems) {
  Options options = given;
  options.failures_explained = 0;
  if (options.cases.empty() && options.case_text.empty())
    throw UserError("explain needs a case: add --case ID, or --text INPUT");
  if (options.cases.size() > 1 || options.solvers.size() + options.commands.size() > 1)
    throw UserError("explain takes one case, and one solver at most");
  return publish(options, problems, false, [&](const LoadedProblem& problem) {
    const SavedCase named = named_cases(problem, options)[0];
    Setup setup(problem, options, terminal_events(), &named);
    const ParsedCase loaded = setup.load(named);
    const SavedCase& saved = loaded.saved;
    const Case& input = loaded.input;
    Context context(setup, options.names_solvers() ? setup.solvers.all() : std::vector<Solver>(),
                    {.every_failure = true});
    context.state.given = {loaded};
    const std::vector<Solver>& solvers = context.executor.solvers;
    std::optional<ExplainedCase> explained;
    ProblemReport report = report_on(context, [&] {
      carry_out(kGiven, context);
      if (!solvers.empty() && !solvers[0].error.empty()) return;
      const Solver* solver = solvers.empty() ? nullptr : solvers.data();
      Trial trial{input, saved.answer ? &*saved.answer : nullptr};
      Observation seen = !context.failures().empty() ? context.failures()[0].seen
                         : solver != nullptr
                             ? context.executor.tester.test(trial, *solver, {Start::Fresh})
                             : Observation{};
      if (!is_in(seen.verdict, kJudged | bit(Verdict::Discarded))) return;
      seen.expected =
          setup.judges.oracle().covers(input) ? setup.judges.oracle().answer(input) : saved.answer;
      explained = explain_case(setup, input, saved.id == "-" ? id_of(input.text()) : saved.id,
                               solver, seen);
    });
    report.tested = {};
    if (explained && !context.failures().empty())
      explained->backtrace = context.failures()[0].clues.backtrace;
    report.explained = std::move(explained);
    return report;
  });
}

}  // namespace crosscheck
