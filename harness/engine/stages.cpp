// The stages of a search, and how they share its budget. docs/search.md has their order.
#include <fmt/format.h>

#include "harness/engine/run.hpp"

#include "harness/search/scheduler.hpp"

#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

constexpr std::uint64_t kRejectionRatio = 100;
// An easy failure shows in these, before anything is instrumented. They include the opening.
constexpr std::uint64_t kBlindCases = 4 * kUnit;
constexpr std::uint64_t kBlindCasesInProcess = 320 * kUnit;

// Of the time, at most. The last draws have all that these leave.
constexpr double kFirstShare = 0.3;
constexpr double kOpeningShare = 0.3;

// Of a number of cases, the opening's large inputs may take one in so many, with so many values for
// each case in the budget.
constexpr std::uint64_t kCasesForOneLarge = 40;
constexpr Wide kValuesForOneCase = 10'000;

constexpr std::uint64_t kGeneratorShare = 30;  // Beside about 100 for the other strategies.

// Returns how many recipes it drops. The first of full size stays in any but the shortest run.
std::size_t fit_to_budget(Opening& opening, const Setup& setup, std::uint64_t cases) {
  const std::size_t before = opening.size();
  std::uint64_t room = std::min((cases - 1) / kCasesForOneLarge, kBlindCases / 2);
  Wide values = kValuesForOneCase * cases;
  std::array<std::size_t, 2> kept{};
  for (std::size_t turn = 0; turn < 2 * before && room > 0; ++turn) {
    const std::vector<Recipe>& recipes = turn % 2 == 0 ? opening.whole : opening.checkable;
    if (turn / 2 >= recipes.size()) continue;
    const Recipe& recipe = recipes[turn / 2];
    const Spec& spec = recipe.checkable && setup.oracle_scope ? *setup.oracle_scope : setup.scope;
    values -= std::min<Wide>(recipe.scale, most_values(spec, recipe.scale));
    if (values < 0 && turn > 0) break;
    ++kept[turn % 2];
    --room;
  }
  opening.whole.resize(kept[0]);
  opening.checkable.resize(kept[1]);
  return before - opening.size();
}

}  // namespace

SearchSettings Run::search_settings(const std::vector<ParsedCase>& seeds) const {
  SearchSettings search{setup_.settings.seed, setup_.oracle_scope};
  for (const Solver& solver : solvers_) {
    if (auto domain = try_narrowing(search.checkable.value_or(setup_.scope), solver.domain))
      search.domains.push_back(std::move(*domain));
    search.costly |= solver.variant == nullptr;
  }
  for (const ParsedCase& seed : seeds) search.saved.push_back(seed.input.input());
  if (const GeneratorProgram* generator = setup_.generator()) {
    search.generated = [this](std::uint64_t seed) { return setup_.generated(seed); };
    search.generated_share = search.costly && generator->is_quick() ? kGeneratorShare : 1;
  }
  return search;
}

// Whether no solver is left with more than the tail that follows a failure.
bool Run::is_over(const SweepPlan& plan) const {
  return std::ranges::all_of(totals_.tallies, [&](const Tally& tally) {
    return plan.end_after(tally.failures, 0) < kEndless;
  });
}

void Run::search(const std::vector<ParsedCase>& seeds, SweepPlan plan) {
  const Settings& settings = setup_.settings;
  searched_ = true;
  budget_ = Budget(plan.seconds, settings.case_budget == 0);
  if (!settings.property.empty()) plan.waste_ratio = settings.discard_ratio;
  const std::optional<Inference>& inference = setup_.problem.inference;
  if (inference || !setup_.problem.manifest.validator.text.empty())
    plan.waste_ratio = kRejectionRatio;
  plan.shard = settings.shard;
  plan.rations = plan.seconds > 0 && settings.case_budget == 0;
  if (setup_.generator() != nullptr) try_first_outputs(plan);
  if (inference && !inference->can_build) return try_generator_alone(plan);
  // Only an example is sure to be legal, so nothing is added to one that fails.
  if (inference && is_over(plan)) return;
  SearchSettings search = search_settings(seeds);
  Opening opening(setup_.scope, setup_.oracle_scope);
  const std::size_t left_out = fit_to_budget(opening, setup_, plan.cases);

  const std::uint64_t blind_cases = search.costly ? kBlindCases : kBlindCasesInProcess;
  SweepPlan first = plan;
  first.cases = std::min(plan.cases, blind_cases) - opening.size();
  first.seconds = budget_.share(kFirstShare);
  draw_cases(search, first);
  if (is_over(plan)) return;

  const std::uint64_t used = totals_.used;
  plan.shard = plan.shard.after(first.cases);
  try_opening(opening, left_out, plan);
  // What the opening did not use of its part goes to the last stage.
  const std::uint64_t unused = plan.shard.part_of(opening.size()) - (totals_.used - used);
  plan.shard = plan.shard.after(opening.size());
  std::uint64_t rest = plan.cases - std::min(plan.cases, blind_cases);
  const bool guided = rest > 0 && !is_over(plan) && Scouting::is_possible(setup_, solvers_);
  if (budget_.is_spent()) {
    if (guided)
      report_.notes.emplace_back("time ran out before the search could look inside the programs");
    return;
  }
  if (is_over(plan) &&
      std::ranges::count(totals_.tallies, bit(Verdict::Timeout), &Tally::failures) == 0)
    return;

  search.stage = 1;
  const std::uint64_t before = totals_.used;
  if (guided) {
    // From here, a shard has draws of its own, as it learns from its own cases.
    search.stage += settings.shard.index;
    if (plan.cases < kEndless) rest = plan.shard.part_of(rest);
    plan.shard = {};
    setup_.events.doing("instrumenting the programs");
    budget_.uncounted([&] { scouting_.start(setup_, solvers_, totals_, search); });
    plan.cases = rest;
    opening.admit(try_most_steps(search, opening, plan));
  }
  if (rest > 0 && plan.rations && !is_over(plan) && !inference)
    try_most_time(search, opening, plan);
  SweepPlan opinion = plan;
  opinion.cases = rest / plan.shard.count;
  opinion.shard = {};
  take_second_opinion(opening.whole, opinion);
  rest -= std::min(rest, (totals_.used - before) * plan.shard.count);

  const double checked = guided ? checked_share() : 0;
  plan.cases = rest > kEndless / 2 ? kEndless : rest + unused * plan.shard.count;
  plan.seconds = budget_.all_but(checked);
  draw_cases(search, plan);
  scouting_.finish(totals_.reached);
  vet_witness();
  if (guided) try_checked_builds(opening.alternating(), checked);
}

void Run::draw_cases(SearchSettings search, SweepPlan plan) {
  // Only a trace or a wasted case teaches the scheduler anything.
  const bool learns = plan.waste_ratio > 0 || !search.scouts.empty();
  Scheduler scheduler(setup_.problem, setup_.scope, std::move(search));
  const auto expected = static_cast<double>(plan.cases);
  sweep("searching", scheduler.source(learns), std::move(plan), expected);
  frontier_ = scheduler.frontier().inputs();
}

void Run::try_opening(const Opening& opening, std::size_t left_out, SweepPlan plan) {
  // Within inferred limits, no input is large.
  const auto is_worth_saying = [&] { return !is_over(plan) && !setup_.problem.inference; };
  const auto try_part = [&](const std::vector<Recipe>& recipes, double share) {
    plan.seconds = budget_.share(share);
    const std::size_t done = budget_.is_spent() ? 0 : try_recipes("the opening", recipes, plan);
    std::vector<std::string> names;
    for (const Recipe& recipe : std::span(recipes).subspan(done)) names.push_back(recipe.name);
    if (!names.empty() && is_worth_saying())
      report_.notes.push_back(fmt::format(
          "time left out {} of the opening's {} {}, which a longer --time would try: {}",
          names.size(), recipes.size(),
          recipes[0].checkable ? "largest inputs within oracle_where" : "inputs of full size",
          join(names, ", ")));
  };
  const double before = now();
  try_part(opening.checkable, kOpeningShare / 3);
  plan.shard = plan.shard.after(opening.checkable.size());
  try_part(opening.whole,
           std::max(kOpeningShare * 2 / 3, kOpeningShare - budget_.part(now() - before)));
  if (left_out > 0 && is_worth_saying())
    report_.notes.push_back(fmt::format("--cases left out {} of the opening's {} large inputs",
                                        left_out, left_out + opening.size()));
}

bool Run::search_for_crashes(const std::vector<Input>& inputs, const std::vector<Recipe>& recipes,
                             double seconds) {
  budget_ = Budget(seconds);
  SweepPlan plan{.cases = inputs.size(),
                 .seconds = budget_.share(0.2),
                 .ignored = kFailures & ~bit(Verdict::Crash)};
  std::optional<Case> made;
  const auto offer = [&](std::uint64_t number) {
    return Offer{true, &made.emplace(setup_.problem, inputs[number])};
  };
  sweep("sanitizing", {offer}, plan, static_cast<double>(inputs.size()));
  plan.cases = kUnit;
  draw_cases(search_settings({}), plan);
  plan.seconds = budget_.all_but(0);
  const auto tried = std::span(recipes).first(try_recipes("the opening", recipes, plan));
  return std::ranges::count(tried, false, &Recipe::checkable) > 0 || tried.size() == recipes.size();
}

}  // namespace crosscheck
