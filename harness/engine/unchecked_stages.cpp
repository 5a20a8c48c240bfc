// The stages for what the oracle cannot reach: a second opinion, and builds that check themselves.
#include <fmt/format.h>

#include "harness/engine/run.hpp"
#include "harness/engine/sanitizing.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

// Of the time, at most.
constexpr double kOpinionShare = 0.15;
constexpr double kVettingShare = 0.2;
constexpr double kCheckedShare = 0.08;
constexpr double kCheckedShareIfAlone = 0.2;  // Nothing else judges its large inputs.

constexpr double kLeastVettingSeconds = 2;
constexpr std::uint64_t kVettingCases = 2000;
constexpr std::ptrdiff_t kMostKeptInputs = 96;

}  // namespace

bool Run::call_witness() {
  if (!may_call_witness_ || std::ranges::count(totals_.tallies, false, &Tally::is_out) != 1)
    return false;
  may_call_witness_ = false;
  budget_.uncounted([&] { log_.witness = setup_.witness_for(solvers_); });
  if (const double share = budget_.whole(kOpinionShare); log_.witness && share > 0) {
    double& limit = log_.witness->limits.seconds;
    limit = std::min(limit, std::max(share, setup_.profile.time_limit));
  }
  return log_.witness.has_value();
}

// It is tested only now, so that a pass does not pay for two searches.
void Run::vet_witness() {
  const auto disagrees = [](const Failure& failure) {
    return failure.seen.verdict == Verdict::Disagreement;
  };
  if (!log_.witness || std::ranges::none_of(failures(), disagrees) || std::exchange(vetted_, true))
    return;
  Run run(setup_, {*log_.witness}, false);
  run.may_call_witness_ = false;
  const SweepPlan plan{.cases = kVettingCases,
                       .seconds = std::max(kLeastVettingSeconds, budget_.whole(kVettingShare)),
                       .ignored = kFailures & ~(kQuickFailures | bit(Verdict::Timeout))};
  if (!setup_.settings.no_replay) run.replay(run.load_corpus(), false);
  run.search({}, plan);
  // To be slow is no reason to doubt an answer, unless the oracle is quicker.
  if (std::ranges::none_of(run.failures(), [&](const Failure& failure) {
        return is_in(failure.seen.verdict, kQuickFailures) ||
               (failure.seen.verdict == Verdict::Timeout &&
                setup_.oracle().covers(Case(setup_.problem, failure.input)));
      }))
    return;
  report_.warnings.push_back(fmt::format(
      "{} is among the problem's solvers, but fails by itself, so its second opinion was dropped",
      log_.witness->name));
  log_.dismiss_witness();
  for (Tally& tally : totals_.tallies) {
    tally.failures &= ~bit(Verdict::Disagreement);
    tally.agreed = 0;
  }
}

// The large inputs run once more, so that a slow witness cannot keep any from the solver.
void Run::take_second_opinion(std::vector<Recipe> recipes, SweepPlan plan) {
  recipes.resize(std::min<std::uint64_t>(recipes.size(), plan.cases / 4));
  if (!has_unjudged_answers() || budget_.is_spent() || recipes.empty() || !call_witness()) return;
  plan.seconds = budget_.share(kOpinionShare);
  try_recipes("a second opinion", recipes, std::move(plan));
  vet_witness();
  if (!log_.witness || has_witness_voted()) return;
  report_.notes.push_back(fmt::format(
      "the problem's solver {} gave no answer in time for a second opinion", log_.witness->name));
  log_.dismiss_witness();
}

bool Run::has_witness_voted() const {
  return log_.witness && std::ranges::any_of(totals_.tallies, [](const Tally& tally) {
           return tally.agreed > 0 || is_in(Verdict::Disagreement, tally.failures);
         });
}

bool Run::has_unjudged_answers() const {
  return std::ranges::any_of(totals_.tallies, [](const Tally& tally) {
    return !tally.is_out() && tally.unchecked > 0 && tally.agreed == 0;
  });
}

std::vector<std::pair<std::size_t, Check>> Run::open_checks() const {
  std::vector<std::pair<std::size_t, Check>> checks;
  for (std::size_t i = 0; i < solvers_.size(); ++i) {
    if (totals_.tallies[i].is_out()) continue;
    for (const Check check : setup_.checks_for(solvers_[i])) checks.emplace_back(i, check);
  }
  return checks;
}

double Run::checked_share() const {
  return open_checks().empty() ? 0 : has_unjudged_answers() ? kCheckedShareIfAlone : kCheckedShare;
}

std::optional<CheckedBuild> Run::checked_build(std::size_t solver, Check check) {
  const auto plain = [this, solver](const Case& input) {
    log_.seat_panel();
    Trial trial{input};
    return setup_.tester().test(trial, solvers_[solver]);
  };
  std::optional<CheckedBuild> build;
  try {
    if (!totals_.tallies[solver].is_out())
      budget_.uncounted([&] { build.emplace(setup_, solvers_[solver], check, plain); });
  } catch (const UserError& error) {
    Remarks& remarks = remarks_[solvers_[solver].name];
    if (check == Check::Sanitizers)
      remarks.warnings.insert("it could not be built with sanitizers: " + abridge(error.what(), 3));
    else
      remarks.notes.insert("it was not checked for the overflow that its language allows: " +
                           abridge(error.what(), 3));
  }
  return build;
}

void Run::add_failure(std::size_t solver, Failure failure, const SavedCase* from) {
  failure.solver = solver;
  totals_.tallies[solver].failures |= bit(failure.seen.verdict);
  log_.add(std::move(failure), totals_.tallies[solver].cases, from);
}

void Run::try_checked_builds(const std::vector<Recipe>& recipes, double share) {
  const std::vector<Input> inputs(
      frontier_.end() - std::min<std::ptrdiff_t>(std::ssize(frontier_), kMostKeptInputs),
      frontier_.end());
  const auto checks = open_checks();
  for (const auto& [solver, check] : checks) {
    std::optional<CheckedBuild> build = checked_build(solver, check);
    if (!build) continue;
    const Budget budget(budget_.whole(share) / static_cast<double>(checks.size()));
    if (auto failure = build->search(inputs, recipes, budget, budget_.end()))
      add_failure(solver, std::move(*failure), nullptr);
    else if (build->fell_short())
      remarks_[solvers_[solver].name].notes.insert(
          fmt::format("its build {} did not get as far as an input of full size, which a longer "
                      "--time may reach",
                      check == Check::Sanitizers ? "with sanitizers" : "that checks for overflow"));
    if (!build->warning().empty())
      remarks_[solvers_[solver].name].warnings.insert(build->warning());
  }
}

// A case that has no answer passes the plain build, so what made it fail must be there again.
void Run::replay_unanswered(const std::vector<ParsedCase>& cases) {
  const auto is_report = [&](const ParsedCase& one) {
    return one.saved.origin.kind == kSanitizerKind && is_unanswered(one);
  };
  for (const auto& [solver, check] : open_checks()) {
    auto build =
        std::ranges::any_of(cases, is_report) ? checked_build(solver, check) : std::nullopt;
    for (std::size_t number = 0; build && number < cases.size(); ++number) {
      auto failure =
          is_report(cases[number]) ? build->failure_on(cases[number].input) : std::nullopt;
      if (!failure) continue;
      failure->number = number;
      add_failure(solver, std::move(*failure), &cases[number].saved);
    }
  }
  log_.seat_panel();
  for (const ParsedCase& one : cases) {
    if (one.saved.origin.kind == name_of(Verdict::Disagreement) && is_unanswered(one) &&
        setup_.panel.size() < 2)
      report_.warnings.push_back(
          fmt::format("solvers once disagreed on saved case {}, and nothing here can check its "
                      "answer; name a second solver, or a --reference",
                      one.saved.id));
  }
}

}  // namespace crosscheck
