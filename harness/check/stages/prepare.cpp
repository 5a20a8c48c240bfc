// Works out what a search needs: its settings, and the large inputs that its budget has room for.
#include "harness/check/stages/plans.hpp"
#include "harness/check/stages/stages.hpp"

namespace crosscheck {
namespace {

constexpr std::uint64_t kGeneratorWeight = 30;  // The other strategies have about 100 in all.

// Takes from both lists in turn. The first of full size stays in any but the shortest run.
// Returns the number of cases that a budget needs to have room for all.
std::uint64_t fit_to_budget(LargeInputs& large, const Context& context, std::uint64_t room) {
  const Setup& setup = context.setup;
  const Wide most = Wide{kLargeValuesPerCase} * context.budget.total.cases;
  const std::uint64_t all = large.size();
  std::array<std::size_t, 2> kept{};
  Wide values = 0;
  for (std::size_t turn = 0; turn < 2 * all; ++turn) {
    const std::vector<Recipe>& recipes = turn % 2 == 0 ? large.whole : large.checkable;
    if (turn / 2 >= recipes.size()) continue;
    const Recipe& recipe = recipes[turn / 2];
    const Spec& spec = recipe.checkable && setup.oracle_scope ? *setup.oracle_scope : setup.scope;
    values += std::min<Wide>(recipe.scale, most_values(spec, recipe.scale));
    if (kept[0] + kept[1] < room && (values <= most || turn == 0)) ++kept[turn % 2];
  }
  large.whole.resize(kept[0]);
  large.checkable.resize(kept[1]);
  return 1 + std::max(all * kCasesPerLargeInput,
                      static_cast<std::uint64_t>(values / kLargeValuesPerCase));
}

Spent prepare(Context& context, const Allowance& allowance) {
  SearchState& state = context.state;
  context.findings.searched =
      context.setup.may_guess() || context.setup.examples.generator() != nullptr;
  // An inferred input may be illegal, so none is added once one of the user's own has failed.
  const std::optional<Inference>& inference = context.setup.problem.inference;
  state.finished = inference && (!context.setup.may_guess() || context.all_failed());
  if (state.finished) return {};
  state.settings = search_settings(context);
  state.large = LargeInputs(context.setup.scope, context.setup.oracle_scope);
  state.all_large = state.large.size();
  state.cases_for_all_large = fit_to_budget(state.large, context, allowance.cases);
  return {};
}

}  // namespace

SearchSettings search_settings(Context& context) {
  Setup& setup = context.setup;
  SearchSettings search{.seed = setup.settings.seed,
                        .checkable = setup.oracle_scope,
                        .without = setup.settings.without};
  for (const Solver& solver : context.executor.solvers) {
    if (auto domain = try_narrowing(search.checkable.value_or(setup.scope), solver.domain))
      search.domains.push_back(std::move(*domain));
    search.runs_programs |= solver.variant == nullptr;
  }
  for (const ParsedCase& one : context.state.saved) search.saved.push_back(one.input.input());
  if (const GeneratorProgram* generator = setup.examples.generator()) {
    search.generated = setup.examples.generating();
    search.generated_share = search.runs_programs && generator->is_quick() ? kGeneratorWeight : 1;
  }
  return search;
}

const Stage kPrepare{always, prepare};

}  // namespace crosscheck
