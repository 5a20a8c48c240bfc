// The commands that measure the search and the corpus against solvers known to be faulty.
#include <fmt/format.h>

#include "harness/check/corpus/set_cover.hpp"
#include "harness/commands/cli/commands.hpp"
#include "harness/commands/report/json.hpp"
#include "harness/commands/report/terminal.hpp"
#include "harness/core/support/layout.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

constexpr double kScoreSeconds = 20;

// Neither a score nor a pruning means anything after an error.
ProblemReport completed(Context& context, const Plan& plan) {
  ProblemReport report = report_on(context, plan);
  if (!report.errors.empty()) throw Error(report.error_status, join(report.errors, "\n"));
  return report;
}

// What faulty solvers agree on shows nothing.
Settings without_votes(Settings settings) {
  settings.votes = false;
  return settings;
}

// A file is named after the solver that it kills. Returns the path of each solver's, or "".
std::vector<std::string> write_killers(Setup& setup, const Context& context,
                                       const fs::path& folder) {
  std::vector<std::string> paths(context.executor.solvers.size());
  std::vector<std::pair<fs::path, std::string>> files;
  for (const Failure& failure : context.failures()) {
    if (folder.empty() || !paths[failure.solver].empty()) continue;
    const std::string stem =
        folder /
        fmt::format(
            "kills-{}-{}",
            file_name_of(fs::path(context.executor.solvers[failure.solver].name).filename()),
            failure.id);
    files.emplace_back(paths[failure.solver] = stem + ".in", failure.text);
    if (const auto answer = setup.judges.oracle().answer(Case(setup.problem, failure.input)))
      files.emplace_back(stem + ".ans", *answer);
  }
  write_new_files(files);
  return paths;
}

struct Catches {
  std::vector<ParsedCase> cases;
  std::vector<std::set<std::size_t>> by_case;  // The solvers that each case catches.

  bool caught(std::size_t solver) const {
    return std::ranges::any_of(by_case, [&](const auto& set) { return set.contains(solver); });
  }
};

Catches replay_corpus(Setup& setup, const std::vector<Solver>& solvers) {
  Context context(setup, solvers, {.needs_evidence = false, .every_failure = true});
  completed(context, kReplay);
  Catches catches{context.state.saved};
  catches.by_case.resize(catches.cases.size());
  for (const Failure& failure : context.failures())
    catches.by_case[failure.number].insert(failure.solver);
  return catches;
}

}  // namespace

ExitStatus score(const Options& options, const Problems& problems) {
  Setup setup(problems[0], without_votes(options), terminal_events());
  const std::vector<Solver> solvers = setup.solvers.all(true);
  const Catches catches = replay_corpus(setup, solvers);
  Context context(setup, solvers, {.budget = budget_of(options, kEndless, kScoreSeconds)});
  const ProblemReport report = completed(context, kSearch + kShrink);

  const std::vector<std::string> killers = write_killers(setup, context, options.out);
  Json json{{"seed", std::to_string(options.seed)},
            {"problem", report.problem},
            {"notes", report.notes},
            {"results", Json::array()}};
  std::vector<std::vector<std::string>> rows{
      {"solver", "search", "after cases", "tokens", "corpus alone"}};
  std::size_t found = 0;
  std::size_t caught = 0;
  for (std::size_t i = 0; i < solvers.size(); ++i) {
    const auto first = std::ranges::find(context.failures(), i, &Failure::solver);
    const Failure* failure = first == context.failures().end() ? nullptr : &*first;
    const auto result = std::ranges::find(report.results, solvers[i].name, &SolverResult::name);
    const std::uint64_t cases = failure != nullptr               ? failure->discovery.after_cases
                                : result == report.results.end() ? 0
                                                                 : result->cases;
    found += failure != nullptr ? 1 : 0;
    caught += catches.caught(i) ? 1 : 0;
    rows.push_back(
        {printable(solvers[i].name), failure != nullptr ? name_of(failure->seen.verdict) : "MISSED",
         with_commas(cases), failure != nullptr ? with_commas(failure->shrinkage.tokens) : "-",
         catches.caught(i) ? "catches it" : "misses it"});
    json["results"].push_back(
        {{"solver", solvers[i].name},
         {"found", failure != nullptr},
         {"cases", cases},
         {"tokens", failure != nullptr ? Json(failure->shrinkage.tokens) : Json()},
         {"input", failure != nullptr ? Json(failure->text) : Json()},
         {"file", killers[i].empty() ? Json() : Json(killers[i])},
         {"corpus", catches.caught(i)}});
  }
  if (options.json) emit(json_text(json));
  if (!options.json)
    say(fmt::format("{}\n\nthe search found {} of {}, and the corpus alone {}; seed {}\n",
                    join(align(rows), "\n"), found, solvers.size(), caught, options.seed));
  for (const std::string& note : options.json || found == solvers.size() ? Words() : report.notes)
    say(fmt::format("note: {}\n", printable(note)));
  if (!options.json && !options.out.empty())
    say(fmt::format("wrote {} to {}\n", counted(found, "case"), printable(options.out)));
  return found == solvers.size() ? kAgreed : kSolverFailed;
}

ExitStatus corpus_prune(const Options& options, const Problems& problems) {
  Setup setup(problems[0], without_votes(options), terminal_events());
  const std::vector<Solver> solvers = setup.solvers.all(true);
  const Catches catches = replay_corpus(setup, solvers);
  const auto must_stay = [](const ParsedCase& loaded) {
    return !loaded.saved.on_disk || loaded.saved.id != id_of(loaded.input.text());
  };

  std::set<std::size_t> already;
  for (std::size_t i = 0; i < catches.cases.size(); ++i) {
    if (must_stay(catches.cases[i]))
      already.insert(catches.by_case[i].begin(), catches.by_case[i].end());
  }
  std::vector<std::set<std::size_t>> sets = catches.by_case;
  for (auto& set : sets)
    std::erase_if(set, [&](std::size_t solver) { return already.contains(solver); });
  const SetCover cover = smallest_cover(sets);

  std::vector<std::string> keep;
  std::vector<std::string> drop;
  std::vector<const SavedCase*> dropped;
  for (std::size_t i = 0; i < catches.cases.size(); ++i) {
    const bool kept = must_stay(catches.cases[i]) || std::ranges::contains(cover.chosen, i);
    (kept ? keep : drop).push_back(catches.cases[i].saved.id);
    if (!kept && options.remove) dropped.push_back(&catches.cases[i].saved);
  }
  std::vector<std::string> uncaught;
  for (std::size_t i = 0; i < solvers.size(); ++i) {
    if (!catches.caught(i)) uncaught.push_back(solvers[i].name);
  }
  for (const SavedCase* saved : dropped) remove_case(saved->path);
  if (options.json) {
    emit(json_text(
        {{"keep", keep}, {"drop", drop}, {"uncaught", uncaught}, {"deleted", options.remove}}));
    return kAgreed;
  }
  say(fmt::format("{} of {} catch {} of {}{}\n", keep.size(), counted(catches.cases.size(), "case"),
                  solvers.size() - uncaught.size(), counted(solvers.size(), "faulty solver"),
                  cover.proven ? "" : " (a smaller set may exist)"));
  say(field("keep", printable(join(keep, "\n"))) +
      field(options.remove ? "deleted" : "drop", join(drop, "\n")) +
      field("uncaught", printable(join(uncaught, "\n"))));
  if (!options.remove && !drop.empty()) say("nothing was deleted; add --delete to do it\n");
  return kAgreed;
}

}  // namespace crosscheck
