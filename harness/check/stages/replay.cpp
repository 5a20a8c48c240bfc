// Runs known cases: those that the command was given, the corpus, and the samples.
#include <fmt/format.h>

#include "harness/check/setup/samples.hpp"
#include "harness/check/stages/stages.hpp"
#include "harness/core/support/interrupt.hpp"
#include "harness/core/support/text.hpp"
#include "harness/description/constraints/read.hpp"

namespace crosscheck {
namespace {

// So that the first failure is one that is quick to shrink.
void put_small_cases_first(std::vector<ParsedCase>& cases) {
  std::ranges::stable_sort(cases, {},
                           [](const ParsedCase& one) { return volume(one.input.input()); });
}

// The cases that lie in the scope. Damaged ones are reported, and left out.
std::vector<ParsedCase> load_corpus(Setup& setup, ProblemReport& report) {
  std::vector<ParsedCase> cases;
  std::uint64_t outside = 0;
  std::set<std::string> owners;
  const bool inferred = setup.problem.inference.has_value();
  for (SavedCase& saved : setup.corpus.load(&report.warnings)) {
    check_interrupt();
    if (saved.foreign) {
      if (owners.insert(saved.origin.problem).second) report.fail(kBadCall, saved.damage);
      continue;
    }
    if (setup.settings.no_guess && saved.origin.legality == name_of(Legality::Guessed)) continue;
    try {
      // The same files may since have been used for another problem.
      if (inferred) saved.answer.reset();
      cases.push_back(setup.load(saved));
    } catch (const UserError& error) {
      if (saved.damage.empty() && (inferred || setup.reader.lies_elsewhere(saved.text)))
        ++outside;
      else
        report.fail(kBadCall,
                    std::string("a saved case is damaged, and is left as it is: ") + error.what());
    }
  }
  if (outside > 0)
    report.notes.push_back(
        fmt::format("skipped {} outside {}", counted(outside, "saved case"),
                    inferred ? "the inferred rules" : "this profile or --where"));
  put_small_cases_first(cases);
  return cases;
}

void report_dispute(const ParsedCase& one, const Dispute& dispute, ProblemReport& report) {
  const SavedCase& saved = one.saved;
  if (dispute.rejected)
    return report.fail(kBadCall, fmt::format("{}: {}", saved.path, dispute.said));
  const std::string stored = quote(trim(saved.answer.value_or("")));
  if (!one.input.example.empty())
    return report.fail(kHarnessFailed,
                       fmt::format("{}: the sample's answer is {}, but the oracle gives {}",
                                   saved.path, stored, quote(trim(dispute.said))));
  report.fail(
      kHarnessFailed,
      fmt::format("{}: the stored answer is {}, but the oracle now gives {}; it is left as it "
                  "is. If the problem has changed, `corpus refresh` renews the answers. If "
                  "another problem has the same name, set `name` in problem.toml",
                  saved.path, stored, quote(trim(dispute.said))));
}

void replay_cases(Context& context, const std::vector<ParsedCase>& cases,
                  const Allowance& allowance) {
  const bool every = context.goal.every_failure;
  SweepRules rules{.cases = cases.size(),
                   .shard = allowance.shard,
                   .sought = every ? 0 : kFailures,
                   .tail = kTail,
                   .every_failure = every};
  rules.disputed = [&](const Dispute& dispute) {
    report_dispute(cases[dispute.number], dispute, context.findings.report);
  };
  const auto offer = [&](std::uint64_t number) {
    const std::optional<std::string>& answer = cases[number].saved.answer;
    return Offer{true, &cases[number].input, answer ? &*answer : nullptr};
  };
  if (std::ranges::any_of(cases,
                          [&](const ParsedCase& one) { return context.setup.is_unanswered(one); }))
    add_second_opinion(context);
  context.sweep("replaying", {offer}, rules, &cases);
}

Spent replay_given(Context& context, const Allowance& allowance) {
  replay_cases(context, context.state.given, allowance);
  context.findings.report.tested.replayed = context.executor.totals.distinct.count();
  return {};
}

// A search stops at a solver's first failure, so there the user's own inputs come before any guess.
template <bool kGuesses>
Spent replay_saved(Context& context, const Allowance& allowance) {
  if (!kGuesses) context.state.saved = load_corpus(context.setup, context.findings.report);
  std::vector<ParsedCase> cases;
  std::ranges::copy_if(context.state.saved, std::back_inserter(cases), [&](const ParsedCase& one) {
    return kGuesses == (context.setup.problem.inference && !context.goal.every_failure &&
                        one.saved.origin.legality == name_of(Legality::Guessed));
  });
  if (kGuesses && cases.empty()) return {};
  const std::uint64_t before =
      kGuesses ? context.executor.totals.distinct.count() - context.findings.report.tested.replayed
               : 0;
  replay_cases(context, cases, allowance);
  context.findings.report.tested.replayed = context.executor.totals.distinct.count() - before;
  return {};
}

Spent replay_samples(Context& context, const Allowance& allowance) {
  Setup& setup = context.setup;
  std::vector<ParsedCase> cases;
  for (const Example& sample : setup.examples.all()) {
    try {
      if (sample.generated) continue;
      Case input = setup.reader.parse(sample);
      cases.push_back(
          setup.migrated({{.path = sample.name, .answer = sample.answer}, std::move(input)}));
    } catch (const InvalidInput& error) {
      if (!setup.reader.lies_elsewhere(sample.text))
        context.findings.report.fail(kBadCall, error.what());
    }
  }
  if (const auto unused = unused_beside_samples(setup.settings.samples); !unused.empty())
    context.findings.report.warnings.push_back("taken for neither a sample nor its answer: " +
                                               abridge(join(unused, ", "), 1, 400));
  put_small_cases_first(cases);
  replay_cases(context, cases, allowance);
  return {};
}

}  // namespace

const Stage kReplayGiven{always, replay_given};
const Stage kReplaySaved{always, replay_saved<false>};
const Stage kReplayGuesses{always, replay_saved<true>};
const Stage kReplaySamples{
    [](const Context& context) { return !context.setup.settings.samples.empty(); }, replay_samples};

}  // namespace crosscheck
