// Tries the largest inputs, in the shapes that problem setters use.
#include <fmt/format.h>

#include <cmath>

#include "harness/stages/stages.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

// Inferred limits are those of the examples, so no input within them is large.
bool is_worth_a_note(const Context& context) {
  return !context.all_failed() && !context.setup.problem.inference;
}

Spent try_large(Context& context, const Allowance& allowance, const std::vector<Recipe>& recipes,
                const char* what) {
  const Totals& totals = context.executor.totals;
  const std::uint64_t used = totals.used;
  const std::size_t tried =
      context.budget.is_spent() ? 0 : context.try_recipes(kFixedInputs, recipes, allowance);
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
      context.all_failed() && std::ranges::count(context.executor.totals.tallies,
                                                 bit(Verdict::Timeout), &Tally::failures) == 0;
  return spent;
}

}  // namespace

const Stage kLargeCheckable{always, try_checkable};
const Stage kLargeFullSize{always, try_full_size};

}  // namespace crosscheck
