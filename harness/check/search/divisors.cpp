// The divisors that a program uses at run time, such as the size of its hash table.
#include <fmt/format.h>

#include <cmath>

#include "harness/check/search/worst_case.hpp"
#include "harness/core/support/interrupt.hpp"
#include "harness/description/generate/recipes.hpp"

namespace crosscheck {
namespace {

constexpr Wide kMostTracedValues = 60'000;
constexpr Wide kLeastKeys = 1000;  // Fewer collisions cost nothing.
constexpr std::size_t kMostDivisors = 8;
constexpr std::size_t kMostDivisorRecipes = 2;

}  // namespace

Divisors find_divisors(Tracer& tracer, Generator& generator) {
  Builder& builder = generator.builder();
  const Spec& spec = builder.spec();
  Wide top = 0;
  for (Id variable = 0; variable < builder.plan().size(); ++variable) {
    if (spec.format().axis_of(variable) != 0 && !is_scaled(spec, variable))
      top = std::max(top, spec.facts(variable).range.hi);
  }
  // A table for m keys has at most about 2m buckets, and m multiples of that must fit the range.
  const auto keys = static_cast<Wide>(std::sqrt(static_cast<double>(top) / 2));
  Recipe distinct = plain_recipe(builder, Shape::Distinct, Shape::Middle);
  distinct.scale =
      kInt64.clamp(std::min<Wide>(std::max(keys, kLeastKeys), scale_for(spec, kMostTracedValues)));
  std::optional<Input> input;
  std::optional<Trace> trace;
  try {
    input = follow(builder, distinct);
    if (input) trace = tracer.trace(Case(generator.problem(), *input));
  } catch (const OutOfTime&) {
    return {};
  }
  Divisors found;
  if (!input || !trace) return found;
  for (const Site& site : trace->sites) {
    const auto holds = [&](const Column& column) {
      return std::ranges::contains(column, site.right);
    };
    if (site.is_division() && std::ranges::none_of(input->columns, holds) && !holds(found.numbers))
      found.numbers.push_back(site.right);
  }
  std::ranges::sort(found.numbers, std::greater());
  found.numbers.resize(std::min(found.numbers.size(), kMostDivisors));
  for (const std::int64_t divisor : found.numbers) {
    if (found.recipes.size() == kMostDivisorRecipes || divisor < kLeastKeys ||
        top / divisor < kLeastKeys)
      continue;
    Recipe& recipe =
        found.recipes.emplace_back(plain_recipe(builder, Shape::Buckets, Shape::Maximum));
    recipe.name = fmt::format("multiples of {}, which it divides by", divisor);
    for (ColumnShape& chosen : recipe.shapes) chosen.parameter = divisor;
  }
  return found;
}

}  // namespace crosscheck
