// Tries the largest inputs, in the shapes that problem setters use.
#include <fmt/format.h>

#include <cmath>
#include <numeric>

#include "harness/check/search/shares.hpp"
#include "harness/check/stages/stages.hpp"

namespace crosscheck {
namespace {

// A middle size is this fraction of the full one, if a quadratic loop can show there.
constexpr Wide kFraction = 32;
constexpr Wide kLeastMiddle = 8000;
constexpr Wide kLeastFraction = 8;
constexpr double kNoise = 0.002;  // Seconds.
constexpr double kTelling = 2;

// Inferred limits are those of the examples, so no input within them is large.
bool is_worth_a_note(const Context& context) {
  return !context.all_failed() && !context.setup.problem.inference;
}

// For each recipe, the most that any solver's time exceeds its usual one by, as a factor.
std::vector<double> slowness_of(const Shared<double>& seconds, std::size_t recipes,
                                std::size_t solvers) {
  std::vector<double> slowness(recipes, 1);
  for (std::size_t solver = 0; solver < solvers; ++solver) {
    const std::span own(&seconds[solver * recipes], recipes);
    std::vector<double> sorted;
    std::ranges::copy_if(own, std::back_inserter(sorted), [](double one) { return one > 0; });
    std::ranges::sort(sorted);
    for (std::size_t i = 0; i < recipes && !sorted.empty(); ++i) {
      const double factor = own[i] / (sorted[sorted.size() / 2] + kNoise);
      if (factor > kTelling) slowness[i] = std::max(slowness[i], factor);
    }
  }
  return slowness;
}

// In a timed run, tries the recipes at a middle size, and moves to the front those that are slow
// there. Returns what is left of the allowance.
Allowance put_most_promising_first(Context& context, std::vector<Recipe>& recipes,
                                   Allowance allowance) {
  if (!context.budget.is_timed() || recipes.empty()) return allowance;
  const Setup& setup = context.setup;
  const Spec& spec = recipes[0].checkable ? setup.oracle_scope.value() : setup.scope;
  const Wide full = std::min<Wide>(most_values(spec), kFullScale);
  if (full < kLeastFraction * kLeastMiddle) return allowance;
  std::vector<Recipe> middle = recipes;
  const std::int64_t scale = scale_for(spec, std::max(kLeastMiddle, full / kFraction));
  for (Recipe& recipe : middle) recipe.scale = scale;

  const double end = now() + allowance.seconds.value();
  const std::size_t solvers = context.executor.solvers.size();
  const Shared<double> seconds(recipes.size() * solvers);
  Allowance part = allowance;
  part.seconds = kShares.middle_sizes * allowance.seconds.value();
  part.deadline = allowance.deadline < kNever ? std::min(allowance.deadline, end) : kNever;
  context.try_recipes(kFixedInputs, middle, part,
                      [&](std::uint64_t number, std::size_t solver, double taken) {
                        seconds[solver * recipes.size() + number] = taken;
                      });
  // Shards deal out the recipes by their places, and so must agree on those.
  if (allowance.shard.count == 1) {
    const std::vector<double> slowness = slowness_of(seconds, recipes.size(), solvers);
    std::vector<std::size_t> order(recipes.size());
    std::ranges::iota(order, 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return -slowness[i]; });
    const std::vector<Recipe> unsorted = recipes;
    for (std::size_t i = 0; i < order.size(); ++i) recipes[i] = unsorted[order[i]];
  }
  allowance.seconds = std::max(end - now(), *part.seconds);
  return allowance;
}

Spent try_large(Context& context, const Allowance& allowance, std::vector<Recipe>& recipes,
                const char* what) {
  const Allowance rest = put_most_promising_first(context, recipes, allowance);
  const Totals& totals = context.executor.totals;
  const std::uint64_t used = totals.used;
  const std::size_t tried =
      context.budget.is_spent() ? 0 : context.try_recipes(kFixedInputs, recipes, rest);
  if (tried < recipes.size() && is_worth_a_note(context)) {
    const double needed = context.budget.total.seconds.value_or(0) *
                          static_cast<double>(recipes.size()) / static_cast<double>(tried);
    context.findings.report.notes.push_back(fmt::format(
        "only {} of the {} {} were tried; {} would try them all", tried, recipes.size(), what,
        tried == 0 ? "a longer --time" : fmt::format("about --time {:g}", std::ceil(needed))));
  }
  return {recipes.size(), allowance.shard.part_of(recipes.size()) - (totals.used - used)};
}

Spent try_checkable(Context& context, const Allowance& allowance) {
  return try_large(context, allowance, context.state.large.checkable,
                   "largest inputs within oracle_where");
}

Spent try_full_size(Context& context, const Allowance& allowance) {
  SearchState& state = context.state;
  const Spent spent = try_large(context, allowance, state.large.whole, "largest inputs");
  if (state.large.size() < state.all_large && is_worth_a_note(context))
    context.findings.report.notes.push_back(fmt::format(
        "--cases had room for only {} of the {} large inputs; --cases {} would try them all",
        state.large.size(), state.all_large, state.cases_for_all_large));
  // A solver that is only too slow still gets small cases, which may show a wrong answer.
  state.finished =
      context.all_failed() && !std::ranges::contains(context.executor.totals.tallies,
                                                     bit(Verdict::Timeout), &Tally::failures);
  return spent;
}

// It is the last thing that a search does, and the one run that may end after its time.
Spent try_put_off(Context& context, const Allowance& allowance) {
  const auto [found_by, recipe] = context.state.put_off.value();
  context.try_recipes(
      found_by, {recipe},
      {1, std::nullopt, {}, std::max(now(), context.budget.end()) + allowance.seconds.value()});
  return {};
}

}  // namespace

const Stage kTryPutOff{
    [](const Context& context) { return context.state.put_off && !context.all_failed(); },
    try_put_off};
const Stage kLargeCheckable{always, try_checkable};
const Stage kLargeFullSize{always, try_full_size};

}  // namespace crosscheck
