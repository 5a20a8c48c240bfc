// The commands that measure the search and the corpus against solvers known to be faulty.
#include <fmt/format.h>

#include "harness/cli/commands.hpp"
#include "harness/corpus/cover.hpp"
#include "harness/report/json.hpp"
#include "harness/report/layout.hpp"
#include "harness/report/terminal.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

constexpr double kDefaultSeconds = 20;

// Neither a score nor a pruning means anything after an error.
ProblemReport completed(Inquiry& inquiry, const std::function<void()>& steps) {
  ProblemReport report = inquiry.conduct(steps);
  if (!report.errors.empty()) throw Error(report.error_status, join(report.errors, "\n"));
  return report;
}

struct Catches {
  std::vector<Loaded> cases;
  std::vector<std::set<std::size_t>> by_case;  // The subjects that each case catches.

  bool caught(std::size_t subject) const {
    return std::ranges::any_of(by_case, [&](const auto& set) { return set.contains(subject); });
  }
};

Catches replay_corpus(Session& session, const std::vector<Subject>& subjects) {
  Inquiry inquiry(session, subjects, false);
  Catches catches;
  ProblemReport report = inquiry.conduct([&] {
    catches.cases = inquiry.load_corpus();
    inquiry.replay(catches.cases, true);
  });
  if (!catches.cases.empty() && !report.errors.empty())
    throw Error(report.error_status, join(report.errors, "\n"));
  catches.by_case.resize(catches.cases.size());
  for (const Docket::Entry& entry : inquiry.docket().entries())
    catches.by_case[entry.finding.number].insert(entry.finding.subject);
  return catches;
}

}  // namespace

ExitStatus score(const Options& options, const Tasks& tasks) {
  Session session(tasks[0], options);
  const std::vector<Subject> subjects = session.subjects(true);
  const Catches catches = replay_corpus(session, subjects);
  Inquiry inquiry(session, subjects, false);
  const ProblemReport report = completed(inquiry, [&] {
    const bool counted_only = options.case_budget > 0 && options.seconds == 0;
    inquiry.search({}, options.case_budget > 0 ? options.case_budget : kEndless,
                   counted_only          ? 0
                   : options.seconds > 0 ? options.seconds
                                         : kDefaultSeconds,
                   0);
    inquiry.docket().shrink();
  });

  Json json{{"seed", std::to_string(options.seed)},
            {"problem", report.problem},
            {"results", Json::array()}};
  std::vector<std::vector<std::string>> rows{
      {"solver", "search", "after cases", "tokens", "corpus alone"}};
  std::size_t found = 0;
  std::size_t caught = 0;
  for (std::size_t i = 0; i < subjects.size(); ++i) {
    const auto& entries = inquiry.docket().entries();
    const auto entry =
        std::find_if(entries.begin(), entries.end(),
                     [&](const Docket::Entry& other) { return other.finding.subject == i; });
    const Failure* failure = entry == entries.end() ? nullptr : &entry->failure;
    const std::uint64_t cases =
        failure != nullptr ? failure->found_after : inquiry.ledger().tallies[i].cases;
    found += failure != nullptr ? 1 : 0;
    caught += catches.caught(i) ? 1 : 0;
    rows.push_back({printable(subjects[i].name),
                    failure != nullptr ? name_of(failure->kind) : "MISSED", with_commas(cases),
                    failure != nullptr ? with_commas(failure->tokens) : "-",
                    catches.caught(i) ? "catches it" : "misses it"});
    json["results"].push_back({{"solver", subjects[i].name},
                               {"found", failure != nullptr},
                               {"cases", cases},
                               {"tokens", failure != nullptr ? Json(failure->tokens) : Json()},
                               {"input", failure != nullptr ? Json(failure->input) : Json()},
                               {"corpus", catches.caught(i)}});
  }
  if (options.json) emit(json_text(json));
  if (!options.json)
    say(fmt::format("{}\n\nthe search found {} of {}, and the corpus alone {}; seed {}\n",
                    join(align(rows), "\n"), found, subjects.size(), caught, options.seed));
  return found == subjects.size() ? kAgreed : kSolverFailed;
}

ExitStatus corpus_prune(const Options& options, const Tasks& tasks) {
  Session session(tasks[0], options);
  const std::vector<Subject> subjects = session.subjects(true);
  const Catches catches = replay_corpus(session, subjects);
  const auto must_stay = [](const Loaded& loaded) {
    return !loaded.saved.on_disk || loaded.saved.id != id_of(loaded.input.text());
  };

  std::set<std::size_t> already;
  for (std::size_t i = 0; i < catches.cases.size(); ++i) {
    if (must_stay(catches.cases[i]))
      already.insert(catches.by_case[i].begin(), catches.by_case[i].end());
  }
  std::vector<std::set<std::size_t>> sets = catches.by_case;
  for (auto& set : sets)
    std::erase_if(set, [&](std::size_t subject) { return already.contains(subject); });
  const Cover cover = smallest_cover(sets);

  std::vector<std::string> keep;
  std::vector<std::string> drop;
  for (std::size_t i = 0; i < catches.cases.size(); ++i) {
    (must_stay(catches.cases[i]) || std::ranges::count(cover.chosen, i) > 0 ? keep : drop)
        .push_back(catches.cases[i].saved.id);
  }
  std::vector<std::string> uncaught;
  for (std::size_t i = 0; i < subjects.size(); ++i) {
    if (!catches.caught(i)) uncaught.push_back(subjects[i].name);
  }
  for (const std::string& id : options.remove ? drop : std::vector<std::string>())
    session.corpus.remove(id);
  if (options.json) {
    emit(json_text(
        {{"keep", keep}, {"drop", drop}, {"uncaught", uncaught}, {"deleted", options.remove}}));
    return kAgreed;
  }
  say(fmt::format("{} of {} catch {} of {}{}\n", keep.size(), counted(catches.cases.size(), "case"),
                  subjects.size() - uncaught.size(), counted(subjects.size(), "faulty solver"),
                  cover.proven ? "" : " (a smaller set may exist)"));
  say(field("keep", printable(join(keep, "\n"))) +
      field(options.remove ? "deleted" : "drop", join(drop, "\n")) +
      field("uncaught", printable(join(uncaught, "\n"))));
  if (!options.remove && !drop.empty()) say("nothing was deleted; add --delete to do it\n");
  return kAgreed;
}

}  // namespace crosscheck
