#include "harness/cli/inquiry.hpp"

#include <fmt/format.h>

#include "harness/cli/exhibit.hpp"
#include "harness/format/read.hpp"
#include "harness/report/terminal.hpp"
#include "harness/support/interrupt.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kMostExhibits = 10;

std::string spelled_out(const std::vector<Snippet>& constraints) {
  std::vector<std::string> texts;
  texts.reserve(constraints.size());
  for (const Snippet& constraint : constraints) texts.push_back(constraint.text);
  return join(texts, ", ");
}

}  // namespace

Inquiry::Inquiry(Session& session, std::vector<Subject> subjects, bool saving)
    : session_(session), subjects_(std::move(subjects)), docket_(session, subjects_, saving) {
  session.judge();
  ledger_.tallies.resize(subjects_.size());
  report_.problem = session.task.name();
  report_.profile = session.profile.name;
}

std::vector<Loaded> Inquiry::load_corpus() {
  std::vector<Loaded> cases;
  std::uint64_t outside = 0;
  for (SavedCase& saved : session_.corpus.load()) {
    check_interrupt();
    try {
      Case input = session_.parse(saved);
      cases.push_back({std::move(saved), std::move(input)});
    } catch (const UserError& error) {
      const bool valid_elsewhere =
          saved.damage.empty() && session_.task.manifest.admitting(saved.text) != nullptr;
      outside += valid_elsewhere ? 1 : 0;
      if (!valid_elsewhere)
        report_.fail(kBadCall,
                     std::string("a saved case is damaged, and is left as it is: ") + error.what());
    }
  }
  if (outside > 0)
    report_.notes.push_back(
        fmt::format("skipped {} outside this profile or --where", counted(outside, "saved case")));
  const Options& options = session_.options;
  if (options.command == "replay" && options.corpus != Options().corpus &&
      !is_folder(session_.corpus.folder()))
    report_.notes.push_back(fmt::format("there is no folder {}, so no case came from --corpus",
                                        session_.corpus.folder().string()));
  // Small cases first, so that the first failure is one that is quick to shrink.
  std::stable_sort(cases.begin(), cases.end(), [](const Loaded& a, const Loaded& b) {
    return volume(a.input.input()) < volume(b.input.input());
  });
  return cases;
}

SweepOptions Inquiry::sweep_options(const char* doing, double cases, double seconds) {
  SweepOptions options{.jobs = session_.options.jobs,
                       .shard = session_.options.shard,
                       .seconds = seconds,
                       .tail = kTail};
  options.found = [this](Finding finding) {
    const std::uint64_t after = ledger_.tallies[finding.subject].cases;
    docket_.add(std::move(finding), after);
  };
  options.progress = [=, this, start = now(),
                      before = ledger_.coverage.cases](std::uint64_t number) {
    const double elapsed = now() - start;
    if (elapsed < 0.2) return;
    show_progress([&] {
      const std::uint64_t done = ledger_.coverage.cases - before;
      double left = elapsed * (cases / static_cast<double>(number + 1) - 1);
      if (seconds > 0) left = std::min(left, seconds - elapsed);
      return fmt::format(
          "{} {}: {}, {}/s, {:.0f} s left", doing, report_.problem, counted(done, "case"),
          with_commas(static_cast<std::uint64_t>(static_cast<double>(done) / elapsed)),
          std::max(0.0, left));
    });
  };
  return options;
}

void Inquiry::replay(const std::vector<Loaded>& cases, bool every) {
  SweepOptions options = sweep_options("replaying", static_cast<double>(cases.size()), 0);
  options.every_failure = every;
  if (every) options.tail = kEndless;
  options.found = [&](Finding finding) {
    const SavedCase& saved = cases[finding.number].saved;
    const std::uint64_t after = ledger_.tallies[finding.subject].cases;
    docket_.add(std::move(finding), after, &saved);
  };
  options.disputed = [&](const Dispute& dispute) {
    const SavedCase& saved = cases[dispute.number].saved;
    if (dispute.rejected)
      return report_.fail(kBadCall, fmt::format("{}: {}", saved.path, dispute.said));
    report_.fail(
        kHarnessFailed,
        fmt::format("{}: the stored answer is {}, but the oracle now gives {}; it is left as it is",
                    saved.path, quote(trim(*saved.answer)), quote(trim(dispute.said))));
  };
  const auto offer = [&](std::uint64_t number) {
    return Offer{true, &cases[number].input,
                 cases[number].saved.answer ? &*cases[number].saved.answer : nullptr};
  };
  sweep(session_.judge(), subjects_, {cases.size(), offer}, options, ledger_);
  report_.tested.replayed = ledger_.coverage.distinct.count();
}

void Inquiry::search(const std::vector<Loaded>& seeds, std::uint64_t cases, double seconds,
                     std::uint64_t tail) {
  const Spec& scope = session_.scope;
  SearchSetup setup{session_.options.seed,
                    try_narrowing(scope, session_.task.manifest.oracle_where)};
  for (const Subject& subject : subjects_) {
    if (auto domain = try_narrowing(setup.reach.value_or(scope), subject.domain))
      setup.domains.push_back(std::move(*domain));
    setup.costly |= subject.solver->is_program();
  }
  for (const Loaded& seed : seeds) setup.saved.push_back(seed.input.input());
  SweepOptions options = sweep_options("searching", static_cast<double>(cases), seconds);
  options.tail = tail;
  searched_ = true;
  sweep(session_.judge(), subjects_, search_source(session_.task, scope, std::move(setup), cases),
        options, ledger_);
}

void Inquiry::enumerate(double estimate) {
  const Options& given = session_.options;
  const bool complete =
      sweep(session_.judge(), subjects_, scope_source(session_.task, session_.scope),
            sweep_options("verifying", estimate, given.seconds), ledger_);
  if (!complete)
    throw UserError(fmt::format("--time ran out after {}, so the scope is not verified",
                                counted(ledger_.coverage.cases, "input")));
  for (std::size_t i = 0; i < subjects_.size(); ++i) {
    const Tally& tally = ledger_.tallies[i];
    if (tally.unchecked > 0)
      throw UserError(
          "the scope reaches beyond oracle_where, so it is not verified; narrow it with " +
          spelled_out(session_.task.manifest.oracle_where));
    if (tally.kinds == 0) report_.tested.scope = tally.cases + tally.outside;
  }
}

Result Inquiry::result_of(std::size_t index) const {
  const Subject& subject = subjects_[index];
  const Tally& tally = ledger_.tallies[index];
  Result result{
      subject.property.empty() ? subject.name
                               : fmt::format("{} [{}]", subject.name, subject.property),
      subject.solver->is_program() && subject.arguments.size() == 1 ? subject.arguments[0] : "",
      tally.cases, tally.unchecked, tally.outside};
  for (const Docket::Entry& entry : docket_.entries()) {
    if (entry.finding.subject == index) result.failures.push_back(docket_.failure_of(entry));
  }
  if (tally.outside > 0)
    result.notes.push_back(fmt::format("its domain ({}) left out {}", spelled_out(subject.domain),
                                       counted(tally.outside, "case")));
  if (tally.unchecked > 0 && result.failures.empty()) {
    result.notes.push_back(fmt::format(
        "{} beyond oracle_where ran for crashes and limits only; those answers went unchecked",
        counted(tally.unchecked, "case")));
  }
  if (const std::string remark = subject.solver->remark(); !remark.empty())
    result.notes.push_back(remark);
  return result;
}

void Inquiry::summarise(const std::string& stopped_by) {
  const Coverage& coverage = ledger_.coverage;
  for (std::size_t i = 0; i < subjects_.size(); ++i) {
    Result result = result_of(i);
    result.error = stopped_by;
    if (result.cases == 0 && result.failures.empty() && stopped_by.empty()) {
      if (!session_.names_solvers() && coverage.cases > 0) {
        report_.notes.push_back(fmt::format("{} was not tried: no case lies in its domain ({})",
                                            result.solver, spelled_out(subjects_[i].domain)));
        continue;
      }
      result.error = result.outside_domain > 0
                         ? "no case lies in its domain; --ignore-domain tries it anyway"
                     : coverage.rejected > 0 ? "the validator rejected every case"
                                             : "there was no case to run";
      report_.fail(kBadCall,
                   fmt::format("{} was judged on no case: {}", result.solver, result.error));
    }
    report_.results.push_back(std::move(result));
  }
  Tested& tested = report_.tested;
  tested.cases = coverage.cases;
  tested.distinct = coverage.distinct.count();
  tested.distinct_is_exact = coverage.distinct.exact();
  const bool some_passed = std::any_of(ledger_.tallies.begin(), ledger_.tallies.end(),
                                       [](const Tally& tally) { return tally.kinds == 0; });
  if (searched_ && some_passed) tested.bounds_missed = coverage.bounds_missed(session_.scope);
  const std::vector<std::string> names = session_.task.class_names();
  for (std::size_t i = 0; i < coverage.classes.size() && some_passed && coverage.cases > 1; ++i)
    tested.classes.emplace_back(names[i], coverage.classes[i]);
  if (coverage.rejected > 0)
    report_.notes.push_back("the validator rejected " + counted(coverage.rejected, "input"));
  if (const std::string remark = session_.judge().oracle_remark(); !remark.empty())
    report_.notes.push_back("the oracle: " + remark);
  const Shard& shard = session_.options.shard;
  if (shard.count > 1)
    report_.notes.push_back(
        fmt::format("these figures are for shard {} of {}", shard.index + 1, shard.count));
  report_.seconds = now() - started_;
}

ProblemReport Inquiry::conduct(const std::function<void()>& steps) {
  std::string stopped_by;
  try {
    steps();
    for (const Docket::Entry& entry : docket_.entries()) {
      if (session_.options.html.empty() || session_.options.command == "explain" ||
          report_.exhibits.size() == kMostExhibits)
        break;
      report_.exhibits.push_back(make_exhibit(session_, Case(session_.task, entry.finding.input),
                                              entry.failure.id, &subjects_[entry.finding.subject],
                                              entry.finding.outcome, entry.failure.expected));
    }
  } catch (const Error& error) {
    report_.fail(error.status, error.what());
    stopped_by = abridge(split_lines(error.what())[0], 1);
  }
  summarise(stopped_by);
  return report_;
}

}  // namespace crosscheck
