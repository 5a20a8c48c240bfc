// check, and the commands that are one part of it.
#include <fmt/format.h>

#include "harness/cli/commands.hpp"
#include "harness/cli/exhibit.hpp"
#include "harness/format/read.hpp"
#include "harness/report/terminal.hpp"

namespace crosscheck {
namespace {

constexpr std::uint64_t kDefaultCases = 50'000;
constexpr double kDefaultSeconds = 10;

std::vector<SavedCase> named_cases(const Task& task, const Options& options) {
  std::vector<SavedCase> cases;
  cases.reserve(options.cases.size());
  for (const std::string& wanted : options.cases)
    cases.push_back(corpus_of(task, options).find(wanted));
  return cases;
}

std::vector<Loaded> parsed(const Session& session, const std::vector<SavedCase>& cases) {
  std::vector<Loaded> loaded;
  loaded.reserve(cases.size());
  for (const SavedCase& saved : cases) loaded.push_back({saved, session.parse(saved)});
  return loaded;
}

}  // namespace

ExitStatus check_first(const Options& options, const Tasks& tasks, std::vector<SavedCase>& failing,
                       std::set<fs::path>& files) {
  const std::vector<SavedCase> earlier = failing;
  return publish(options, tasks, true, [&](const Task& task) {
    Session session(task, options);
    Inquiry inquiry(session, session.subjects(), !options.no_save);
    for (const Subject& subject : inquiry.subjects())
      files.insert(subject.files.begin(), subject.files.end());
    ProblemReport report = inquiry.conduct([&] {
      const std::vector<Loaded> saved =
          options.no_replay ? std::vector<Loaded>() : inquiry.load_corpus();
      std::vector<Loaded> first;
      for (const SavedCase& last : earlier) {
        try {
          first.push_back({last, session.parse(last)});
        } catch (const InvalidInput&) {
          continue;  // The problem has changed since.
        }
      }
      inquiry.replay(first, false);
      inquiry.replay(saved, false);
      const bool budgeted = options.case_budget > 0 || options.seconds > 0;
      inquiry.search(saved,
                     options.case_budget > 0 ? options.case_budget
                     : budgeted              ? kEndless
                                             : kDefaultCases,
                     budgeted ? options.seconds : kDefaultSeconds);
      inquiry.docket().shrink();
    });
    failing.clear();
    for (const Docket::Entry& entry : inquiry.docket().entries())
      failing.push_back({entry.failure.id, "the last failure", true, entry.failure.input});
    return report;
  });
}

ExitStatus check(const Options& options, const Tasks& tasks) {
  std::vector<SavedCase> failing;
  std::set<fs::path> files;
  return check_first(options, tasks, failing, files);
}

ExitStatus replay(const Options& options, const Tasks& tasks) {
  return publish(options, tasks, false, [&](const Task& task) {
    const std::vector<SavedCase> named = named_cases(task, options);
    Session session(task, with_profile_of(task, options, named));
    const std::vector<Loaded> cases = parsed(session, named);
    Inquiry inquiry(session, session.subjects(), false);
    ProblemReport report = inquiry.conduct(
        [&] { inquiry.replay(named.empty() ? inquiry.load_corpus() : cases, true); });
    if (!named.empty()) report.tested.replayed = 0;  // They may be files from anywhere.
    return report;
  });
}

ExitStatus shrink(const Options& given, const Tasks& tasks) {
  Options options = given;
  options.cases = {options.solvers.back()};
  options.solvers.pop_back();
  if (options.solvers.size() + options.commands.size() != 1)
    throw UserError("shrink takes a problem, one solver and one input file");
  return publish(options, tasks, false, [&](const Task& task) {
    Session session(task, options);
    const std::vector<Loaded> cases = parsed(session, named_cases(task, options));
    Inquiry inquiry(session, session.subjects(), !options.no_save);
    ProblemReport report = inquiry.conduct([&] {
      inquiry.replay(cases, false);
      inquiry.docket().shrink();
    });
    report.tested = {};
    if (inquiry.docket().entries().empty() && report.errors.empty())
      report.notes.emplace_back("it does not fail on this input, so there is nothing to shrink");
    return report;
  });
}

ExitStatus explain(const Options& options, const Tasks& tasks) {
  if (options.cases.size() > 1 || options.solvers.size() + options.commands.size() > 1)
    throw UserError("explain takes one case, and one solver at most");
  return publish(options, tasks, false, [&](const Task& task) {
    const std::vector<SavedCase> named = named_cases(task, options);
    Session session(task, with_profile_of(task, options, named));
    const std::vector<Loaded> cases = parsed(session, named);
    const Case& input = cases[0].input;
    Inquiry inquiry(session, session.names_solvers() ? session.subjects() : std::vector<Subject>(),
                    false);
    std::vector<Exhibit> exhibits;
    ProblemReport report = inquiry.conduct([&] {
      inquiry.replay(cases, true);
      Expected expected = session.judge().expect(input, Start::Fresh);
      if (!expected.text) expected.text = named[0].answer;
      const Subject* subject = inquiry.subjects().empty() ? nullptr : inquiry.subjects().data();
      if (subject != nullptr && inquiry.ledger().tallies[0].cases == 0) return;
      const auto& failures = inquiry.docket().entries();
      const Outcome outcome = !failures.empty() ? failures[0].finding.outcome
                              : subject != nullptr
                                  ? session.judge().attempt(*subject, input, expected, Start::Fresh)
                                  : Outcome{};
      exhibits.push_back(make_exhibit(session, input,
                                      named[0].id == "-" ? id_of(input.text()) : named[0].id,
                                      subject, outcome, expected.text));
    });
    report.tested = {};
    report.exhibits = std::move(exhibits);
    return report;
  });
}

}  // namespace crosscheck
