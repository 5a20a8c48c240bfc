#include "harness/engine/run.hpp"

#include <fmt/format.h>
#include <set>

#include "harness/engine/summary.hpp"
#include "harness/spec/read.hpp"
#include "harness/support/interrupt.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

constexpr std::uint64_t kDefaultCases = 50'000;
constexpr double kDefaultSeconds = 10;
constexpr double kSolversInDefaultTime = 5;

// After a failure, this many more cases may show other verdicts.
constexpr std::uint64_t kTail = 32;
constexpr std::uint64_t kTailAfterTimeout = 512;

}  // namespace

Run::Run(Setup& setup, std::vector<Solver> solvers, bool saving)
    : setup_(setup),
      solvers_(std::move(solvers)),
      log_(setup, solvers_, saving),
      report_{setup.problem.name(), setup.profile.name, setup.settings.where} {
  setup.tester();
  totals_ = Totals::of(solvers_);
  totals_.classes.resize(setup.problem.class_names().size());
}

std::vector<ParsedCase> Run::load_corpus() {
  std::vector<ParsedCase> cases;
  std::uint64_t outside = 0;
  std::set<std::string> owners;
  const bool inferred = setup_.problem.inference.has_value();
  for (SavedCase& saved : setup_.corpus.load(&report_.warnings)) {
    check_interrupt();
    if (saved.foreign) {
      if (owners.insert(saved.origin.problem).second) report_.fail(kBadCall, saved.damage);
      continue;
    }
    try {
      // The same files may since have been used for another problem.
      if (inferred && setup_.oracle().exists()) saved.answer.reset();
      Case input = setup_.parse(saved);
      cases.push_back({std::move(saved), std::move(input)});
    } catch (const UserError& error) {
      const bool valid_elsewhere =
          saved.damage.empty() && (inferred || setup_.lies_elsewhere(saved.text));
      outside += valid_elsewhere ? 1 : 0;
      if (!valid_elsewhere)
        report_.fail(kBadCall,
                     std::string("a saved case is damaged, and is left as it is: ") + error.what());
    }
  }
  if (outside > 0)
    report_.notes.push_back(
        fmt::format("skipped {} outside {}", counted(outside, "saved case"),
                    inferred ? "the inferred rules" : "this profile or --where"));
  // Small cases first, so that the first failure is one that is quick to shrink.
  std::ranges::stable_sort(cases, {},
                           [](const ParsedCase& one) { return volume(one.input.input()); });
  return cases;
}

bool Run::sweep(const char* activity, const Source& source, SweepPlan plan, double expected_cases,
                const std::vector<ParsedCase>* saved) {
  plan.jobs = setup_.settings.jobs;
  plan.disagreement_ends =
      setup_.problem.manifest.no_oracle && solvers_.size() == 2 && !plan.every_failure;
  log_.seat_panel();
  totals_.reached = 0;

  plan.found = [&](Failure failure) {
    const std::uint64_t after = totals_.tallies[failure.solver].cases;
    const SavedCase* from = saved == nullptr ? nullptr : &(*saved)[failure.number].saved;
    log_.add(std::move(failure), after, from);
  };
  plan.progress = [&, start = now(), before = totals_.cases](std::uint64_t number) {
    const double elapsed = now() - start;
    const double left = elapsed * (expected_cases / static_cast<double>(number + 1) - 1);
    setup_.events.progress(
        activity + (" " + report_.problem), totals_.cases - before, elapsed,
        std::max(0.0, plan.seconds > 0 ? std::min(left, plan.seconds - elapsed) : left));
  };
  return run_sweep({setup_.tester(), setup_.oracle(), solvers_, source, plan}, totals_);
}

void Run::replay(const std::vector<ParsedCase>& cases, bool every) {
  SweepPlan plan{.cases = cases.size(),
                 .sought = every ? 0 : kFailures,
                 .tail = kTail,
                 .every_failure = every};
  plan.shard = setup_.settings.shard;
  plan.disputed = [&](const Dispute& dispute) {
    const SavedCase& saved = cases[dispute.number].saved;
    if (dispute.rejected)
      return report_.fail(kBadCall, fmt::format("{}: {}", saved.path, dispute.said));
    if (!cases[dispute.number].input.example.empty())
      return report_.fail(
          kHarnessFailed,
          fmt::format("{}: the sample's answer is {}, but the oracle gives {}", saved.path,
                      quote(trim(*saved.answer)), quote(trim(dispute.said))));
    report_.fail(
        kHarnessFailed,
        fmt::format("{}: the stored answer is {}, but the oracle now gives {}; it is left as it "
                    "is. If the problem has changed, `corpus refresh` renews the answers. If "
                    "another problem has the same name, set `name` in problem.toml",
                    saved.path, quote(trim(*saved.answer)), quote(trim(dispute.said))));
  };
  const auto offer = [&](std::uint64_t number) {
    const std::optional<std::string>& answer = cases[number].saved.answer;
    return Offer{true, &cases[number].input, answer ? &*answer : nullptr};
  };
  if (std::ranges::any_of(cases, [&](const ParsedCase& one) { return is_unanswered(one); }))
    call_witness();
  sweep("replaying", {offer}, plan, static_cast<double>(cases.size()), &cases);
  report_.tested.replayed = totals_.distinct.count();
  vet_witness();
  replay_unanswered(cases);
}

void Run::replay_samples() {
  if (setup_.settings.samples.empty()) return;
  std::vector<ParsedCase> cases;
  for (const Example& sample : setup_.examples()) {
    try {
      if (!sample.generated)
        cases.push_back({{.path = sample.name, .answer = sample.answer}, setup_.parse(sample)});
    } catch (const InvalidInput& error) {
      if (!setup_.lies_elsewhere(sample.text)) report_.fail(kBadCall, error.what());
    }
  }
  std::ranges::stable_sort(cases, {},
                           [](const ParsedCase& one) { return volume(one.input.input()); });
  const std::uint64_t from_corpus = report_.tested.replayed;
  replay(cases, false);
  report_.tested.replayed = from_corpus;
}

std::size_t Run::try_recipes(const char* strategy, const std::vector<Recipe>& recipes,
                             SweepPlan plan) {
  RecipeCases cases(setup_.problem, setup_.scope, setup_.oracle_scope);
  std::optional<Case> made;
  const auto offer = [&](std::uint64_t number) {
    made.reset();
    made = cases.make(recipes[number]);
    return Offer{true, made ? &*made : nullptr, nullptr, strategy, &recipes[number]};
  };
  plan.cases = recipes.size();
  plan.unit = 1;
  plan.waste_ratio = plan.tail = plan.tail_after_timeout = 0;
  plan.rations = false;
  const bool complete = sweep("trying large inputs on", {offer}, std::move(plan),
                              static_cast<double>(recipes.size()));
  return complete ? recipes.size() : totals_.reached;
}

// A run ends within its time, the time for shrinking and two time limits.
void Run::shrink() {
  double limit = 0;
  for (const Failure& failure : log_.failures()) {
    Solver& solver = solvers_[failure.solver];
    limit = std::max(limit, solver.limits.seconds);
    if (failure.seen.verdict == Verdict::Timeout && setup_.settings.shrink_seconds > 0)
      budget_.uncounted([&] { Scouting::add_scout(setup_, solver); });
  }
  shrink_by(budget_.end() + 2 * limit);
}

void Run::enumerate(double estimate) {
  if (!sweep("verifying", scope_source(setup_.problem, setup_.scope),
             {.seconds = setup_.settings.seconds, .shard = setup_.settings.shard, .tail = kTail},
             estimate))
    throw UserError(fmt::format("--time ran out after {}, so the scope is not verified",
                                counted(totals_.cases, "input")));
  for (const Tally& tally : totals_.tallies) {
    if (tally.unchecked > 0)
      throw UserError(
          "the scope reaches beyond oracle_where, so it is not verified; narrow it with " +
          spelled_out(setup_.problem.manifest.oracle_where));
    if (tally.failures == 0) report_.tested.scope = tally.cases + tally.outside + tally.discarded;
  }
}

ProblemReport Run::report_on(const std::function<void()>& steps, bool needs_evidence) {
  std::string stopped_by;
  try {
    steps();
    log_.settle();
    log_.explain();
  } catch (const Error& error) {
    acknowledge_interrupt();
    report_.fail(error.status, error.what());
    stopped_by = abridge(split_lines(error.what())[0], 1);
  }
  summarise({setup_, solvers_, log_, totals_, searched_, needs_evidence, stopped_by}, report_);
  scouting_.annotate(solvers_, report_);
  for (Result& result : report_.results) {
    std::ranges::copy(remarks_[result.name].warnings, std::back_inserter(result.warnings));
    std::ranges::copy(remarks_[result.name].notes, std::back_inserter(result.notes));
  }
  if (has_witness_voted())
    report_.notes.push_back(fmt::format(
        "beyond oracle_where, the problem's solver {} gave a second opinion; --alone leaves it out",
        log_.witness->name));
  report_.seconds = now() - started_;
  return report_;
}

ProblemReport check_problem(Setup& setup, const std::vector<SavedCase>& first) {
  const Settings& settings = setup.settings;
  if (!setup.problem.manifest.generator.text.empty()) setup.examples();
  Run run(setup, setup.solvers(), !settings.no_save);
  return run.report_on([&] {
    const auto saved = settings.no_replay ? std::vector<ParsedCase>() : run.load_corpus();
    std::vector<ParsedCase> still_valid;
    for (const SavedCase& one : first) {
      try {
        still_valid.push_back({one, setup.parse(one)});
      } catch (const InvalidInput&) {
        continue;
      }
    }
    run.replay(still_valid, false);
    run.replay(saved, false);
    run.replay_samples();
    const double crowd =
        std::max(1.0, static_cast<double>(run.solvers().size()) / kSolversInDefaultTime);
    const bool budgeted = settings.case_budget > 0 || settings.seconds > 0;
    run.search(saved, {.cases = settings.case_budget > 0 ? settings.case_budget
                                : budgeted               ? kEndless
                                                         : kDefaultCases,
                       .seconds = budgeted ? settings.seconds : kDefaultSeconds * crowd,
                       .tail = kTail,
                       .tail_after_timeout = kTailAfterTimeout});
    run.shrink();
  });
}

}  // namespace crosscheck
