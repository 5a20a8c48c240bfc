#include "harness/check/search/ascent.hpp"

#include "harness/core/support/hash.hpp"
#include "harness/core/support/interrupt.hpp"
#include "harness/description/generate/mutators.hpp"

namespace crosscheck {

std::optional<Reading> Ascent::measure(const Recipe& recipe) {
  try {
    std::optional<Input> input = follow(generator_.builder(), recipe);
    return input ? meter_(Case(generator_.problem(), std::move(*input)), recipe) : std::nullopt;
  } catch (const OutOfTime&) {
    return std::nullopt;
  }
}

std::optional<Reading> Ascent::offer(Recipe recipe) {
  std::optional<Reading> reading = measure(recipe);
  if (!reading) return reading;
  const auto climber = std::make_shared<const Climber>(Climber{std::move(recipe), *reading});
  // Taking some ties lets two choices change that help only together.
  const bool drifts = dice_.chance(25);
  for (const auto& [measure, height] : reading->heights) {
    std::shared_ptr<const Climber>& peak = peaks_[measure];
    if (!peak || height > peak->reading.at(measure) ||
        (drifts && height == peak->reading.at(measure)))
      peak = climber;
  }
  if (keeps_kinds) {
    std::uint64_t kind = 0;
    for (const auto& [measure, height] : reading->heights) {
      if (measure != Reading::kTotal && Reading::counts_steps(measure))
        kind = mix(kind + measure, std::bit_width(static_cast<std::uint64_t>(height)));
    }
    kinds_.insert_or_assign(kind, climber);
  }
  return reading;
}

const Ascent::Climber& Ascent::pick() {
  static constexpr std::array kNamed{Reading::kTotal, Reading::kTotal,  Reading::kTotal,
                                     Reading::kDepth, Reading::kMemory, Reading::kAnswer};
  if (!kinds_.empty() && dice_.chance(kKindsPercent))
    return *std::next(kinds_.begin(), static_cast<std::ptrdiff_t>(dice_.below(kinds_.size())))
                ->second;
  const auto any = [&] {
    return std::next(peaks_.begin(), static_cast<std::ptrdiff_t>(dice_.below(peaks_.size())));
  };
  auto chosen = dice_.chance(50) ? peaks_.find(dice_.pick(kNamed)) : peaks_.end();
  if (chosen != peaks_.end()) return *chosen->second;
  chosen = any();
  const auto other = any();
  return *(other->second->reading.at(other->first) > chosen->second->reading.at(chosen->first)
               ? other
               : chosen)
              ->second;
}

Recipe Ascent::with_other_choice() {
  Recipe recipe = pick().recipe;
  for (int left = dice_.chance(30) ? 2 : 1; left > 0; --left)
    recipe = varied(generator_.builder(), std::move(recipe), dice_, dictionary_);
  return recipe;
}

std::optional<Recipe> Ascent::with_other_values() {
  std::optional<Input> input = follow(generator_.builder(), pick().recipe);
  if (!input) return std::nullopt;
  if (dice_.chance(30)) {
    input = with_mutators({generator_.builder(), dice_, dictionary_, std::move(*input), 0});
  } else {
    const auto changed = generator_.mutated(dice_, Case(generator_.problem(), std::move(*input)));
    input = changed ? std::optional(changed->input()) : std::nullopt;
  }
  if (!input) return std::nullopt;
  Recipe recipe = recipe_of(*input);
  recipe.name = "values found by climbing";
  return recipe;
}

std::vector<Ascent::Climber> Ascent::leaders() const {
  std::vector<const Climber*> distinct;
  for (const auto& entry : peaks_) {
    if (!std::ranges::contains(distinct, entry.second.get()))
      distinct.push_back(entry.second.get());
  }
  std::ranges::stable_sort(distinct, {},
                           [](const Climber* one) { return -one->reading.at(Reading::kTotal); });
  std::vector<Climber> leaders;
  leaders.reserve(distinct.size());
  for (const Climber* one : distinct) leaders.push_back(*one);
  return leaders;
}

}  // namespace crosscheck
