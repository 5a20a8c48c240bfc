#include "harness/check/search/fixed_inputs.hpp"

#include <map>
#include <set>

#include "harness/core/support/files.hpp"
#include "harness/description/generate/cells.hpp"
#include "harness/description/generate/shapes.hpp"
#include "harness/description/input/print.hpp"

namespace crosscheck {
namespace {

constexpr std::int64_t kTrialScale = 24;
// So many of the first shapes are crossed with every way to share out the sizes.
constexpr std::size_t kCrossed = 3;

enum class Needs { Nothing, Amounts, Grid, Pairs, TwoLists, TwoSizes, Edges, Weights };

struct FixedInput {
  Shape shape;
  Shape lone = Shape::Maximum;
  Needs needs = Needs::Nothing;
  EdgeShape graph = {};
  std::int64_t parameter = 0;
};

constexpr FixedInput graph(EdgeShape chosen, Shape shape, Needs needs = Needs::Edges) {
  return {shape, Shape::Maximum, needs, chosen};
}

constexpr std::array kLargest{FixedInput{Shape::Random, Shape::Middle},
                              FixedInput{Shape::Maximum},
                              graph({GraphShape::Path}, Shape::Maximum),
                              FixedInput{Shape::Descending},
                              graph({GraphShape::Star}, Shape::Random),
                              FixedInput{Shape::Ascending, Shape::Middle},
                              FixedInput{Shape::Minimum, Shape::Minimum},
                              graph({.shape = GraphShape::Star, .flipped = true}, Shape::Maximum),
                              graph({GraphShape::Fan}, Shape::Random, Needs::Weights),
                              FixedInput{Shape::Countdown},
                              graph({GraphShape::Funnel}, Shape::Random, Needs::Weights),
                              FixedInput{Shape::Primes, Shape::Primes, Needs::Amounts},
                              FixedInput{Shape::Buckets, Shape::Maximum, Needs::Amounts},
                              FixedInput{Shape::FewValues, Shape::Random},
                              FixedInput{Shape::PackedBuckets, Shape::Maximum, Needs::Pairs},
                              graph({.shape = GraphShape::Path, .backwards = true}, Shape::Random),
                              graph({GraphShape::Strip}, Shape::Random, Needs::Weights),
                              FixedInput{Shape::OddLast},
                              FixedInput{Shape::OddLast, Shape::Maximum, Needs::TwoSizes},
                              FixedInput{Shape::Zigzag, Shape::Middle},
                              FixedInput{Shape::DictProbes, Shape::Maximum, Needs::Amounts},
                              FixedInput{Shape::Maze, Shape::Maximum, Needs::Grid},
                              FixedInput{Shape::Spiral, Shape::Maximum, Needs::Grid},
                              FixedInput{Shape::Spiral, Shape::Maximum, Needs::Grid, {}, 1},
                              FixedInput{Shape::Minimum, Shape::Maximum, Needs::TwoSizes},
                              graph({GraphShape::Caterpillar}, Shape::Minimum),
                              FixedInput{Shape::NearMaximum, Shape::NearMaximum},
                              FixedInput{Shape::Periodic, Shape::Middle},
                              graph({GraphShape::Complete}, Shape::Random),
                              FixedInput{Shape::Distinct, Shape::Minimum},
                              FixedInput{Shape::Mirror, Shape::Maximum, Needs::TwoLists},
                              graph({GraphShape::Grid}, Shape::Equal),
                              FixedInput{Shape::Equal, Shape::Middle},
                              FixedInput{Shape::Halves},
                              FixedInput{Shape::PrimeSquares, Shape::PrimeSquares, Needs::Amounts},
                              graph({GraphShape::Merges}, Shape::Maximum),
                              FixedInput{Shape::Alternating},
                              FixedInput{Shape::Small, Shape::Small},
                              FixedInput{Shape::Counting},
                              FixedInput{Shape::OddMiddle},
                              graph({.shape = GraphShape::Broom, .shuffled = true}, Shape::Random),
                              FixedInput{Shape::OrganPipe},
                              FixedInput{Shape::Nested},
                              FixedInput{Shape::BucketSteps, Shape::Maximum, Needs::Amounts},
                              FixedInput{Shape::SetProbes, Shape::Maximum, Needs::Amounts},
                              FixedInput{Shape::MiddlePivots, Shape::Maximum, Needs::Amounts},
                              graph({GraphShape::Binary}, Shape::Random)};

bool suits(const Builder& builder, const FixedInput& entry) {
  const Spec& spec = builder.spec();
  const Format& format = spec.format();
  int lists = 0;
  int amounts = 0;
  int deepest = 0;
  int sizes = 0;
  for (Id variable = 0; variable < format.variables.size(); ++variable) {
    sizes += is_size(spec, variable) ? 1 : 0;
    if (is_size(spec, variable)) continue;
    const int depth = static_cast<int>(format.depth(format.axis_of(variable)));
    lists += depth > 0 ? 1 : 0;
    deepest = std::max(deepest, depth);
    amounts +=
        spec.facts(variable).range.hi > 1000 && (depth > 0 || entry.lone == entry.shape) ? 1 : 0;
  }
  switch (entry.needs) {
    case Needs::Nothing: return true;
    case Needs::Amounts: return amounts > 0;
    case Needs::Pairs: return amounts > 1 && builder.edge_lists().empty();
    case Needs::Grid: return deepest > 1;
    case Needs::TwoLists: return lists > 1;
    case Needs::TwoSizes: return lists > 1 && sizes > 1 && builder.edge_lists().empty();
    case Needs::Edges: return !builder.edge_lists().empty();
    case Needs::Weights: return !builder.edge_lists().empty() && lists > 2;
  }
  return false;
}

Recipe recipe_for(const Builder& builder, const FixedInput& entry) {
  const bool lists = builder.spec().format().axes.size() > 1;
  Recipe recipe = plain_recipe(builder, entry.shape, lists ? entry.lone : entry.shape);
  for (ColumnShape& chosen : recipe.shapes) chosen.parameter = entry.parameter;
  if (entry.parameter > 0) recipe.name += " inverted";
  // A search for one list in another costs most when it is half as long.
  for (Id variable = recipe.shapes.size(); entry.needs == Needs::TwoSizes && variable-- > 0;) {
    if (!is_size(builder.spec(), variable)) continue;
    recipe.shapes[variable] = {Shape::Middle};
    recipe.name += " with the last size halved";
    break;
  }
  recipe.graph = entry.graph;
  if (entry.graph.shape != GraphShape::None)
    recipe.name = std::string(name_of(entry.graph.shape)) + (entry.graph.flipped     ? " flipped"
                                                             : entry.graph.backwards ? " backwards"
                                                             : entry.graph.shuffled  ? " shuffled"
                                                                                     : "");
  else if (builder.edge_lists().has_intervals() && entry.shape != Shape::Random)
    recipe.graph.shape = GraphShape::Widest;
  return recipe;
}

}  // namespace

std::vector<Input> smallest_inputs(Builder& builder, std::size_t count) {
  constexpr int kDraws = 8;
  constexpr std::size_t kMostValues = 20'000;
  const Format& format = builder.spec().format();
  std::map<Size, Input> found;
  std::size_t values = 0;
  for (std::size_t draw = 0; draw <= kDraws * count && values < kMostValues; ++draw) {
    Recipe recipe{
        .name = "",
        .shapes = std::vector<ColumnShape>(format.variables.size(),
                                           {Shape::Small, static_cast<std::int64_t>(1 + draw % 4)}),
        .scale = static_cast<std::int64_t>(1 + draw % 3),
        .seed = draw};
    std::optional<Input> made = draw == 0 ? builder.build({}) : follow(builder, recipe);
    values += made ? volume(*made) : kMostValues / (2 * count);
    if (made) found.emplace(size_of(format, *made), std::move(*made));
  }
  std::vector<Input> smallest;
  for (auto& entry : found) {
    if (smallest.size() < count) smallest.push_back(std::move(entry.second));
  }
  return smallest;
}

std::vector<Recipe> largest_recipes(Builder& builder) {
  std::vector<Recipe> recipes;
  std::set<std::uint64_t> hashes;
  std::size_t values = 0;
  const auto add = [&](Recipe recipe) {
    recipe.scale = kTrialScale;
    // Where even the least input is large, a trial costs too much.
    const auto trial = values < kFullScale / 8 ? follow(builder, recipe) : std::nullopt;
    values += trial ? volume(*trial) : 0;
    recipe.scale = kFullScale;
    const auto hash =
        trial ? hash_input(*trial) + static_cast<unsigned>(recipe.balance) : hashes.size();
    if (hashes.insert(hash).second) recipes.push_back(std::move(recipe));
  };
  const bool shared = shares_a_limit(builder);
  std::size_t index = 0;
  for (const FixedInput& entry : kLargest) {
    if (!suits(builder, entry)) continue;
    Recipe recipe = recipe_for(builder, entry);
    if (shared && index >= kCrossed) recipe.balance = static_cast<Balance>(index % 3);
    add(recipe);
    if (index++ >= kCrossed) continue;
    for (const Balance balance : {Balance::Even, Balance::Last}) {
      Recipe other = recipe;
      other.balance = balance;
      other.name += balance == Balance::Even ? " with even sizes" : " with the last size greatest";
      if (shared) add(std::move(other));
    }
    if (!builder.nests()) continue;
    const bool deep = recipe.extreme == Extreme::Deep;
    recipe.extreme = deep ? Extreme::Broad : Extreme::Deep;
    recipe.name += deep ? " in the most tests" : " in the biggest test";
    add(std::move(recipe));
  }
  // Small values take three bytes each at most, so this one keeps within the limit on a file.
  if (const Wide most = most_values(builder.spec());
      most > kFullScale && most < kMaxFileBytes / 3) {
    recipes.push_back(plain_recipe(builder, Shape::Small, Shape::Maximum));
    recipes.back().name = "largest of all";
    recipes.back().scale = kMaxRows;
  }
  return recipes;
}

LargeInputs::LargeInputs(const Spec& scope, const std::optional<Spec>& oracle_scope) {
  Builder builder(scope);
  whole = largest_recipes(builder);
  if (!oracle_scope) return;
  Builder narrower(*oracle_scope);
  bool binds = shares_a_limit(narrower) && !shares_a_limit(builder);
  for (Id variable = 0; variable < scope.format().variables.size(); ++variable)
    binds |= scope.facts(variable).range != oracle_scope->facts(variable).range;
  if (binds) checkable = largest_recipes(narrower);
  for (Recipe& recipe : checkable) recipe.checkable = true;
}

void LargeInputs::admit(const std::vector<Recipe>& found) {
  const auto insert = [&](std::vector<Recipe>& recipes) {
    const auto place = std::min<std::ptrdiff_t>(kCrossed, std::ssize(recipes));
    recipes.insert(recipes.begin() + place, found.begin(), found.end());
  };
  insert(whole);
  if (checkable.empty()) return;
  insert(checkable);
  for (Recipe& recipe : checkable) recipe.checkable = true;
}

std::vector<Recipe> LargeInputs::alternating() const {
  std::vector<Recipe> recipes;
  for (std::size_t i = 0; i < std::max(checkable.size(), whole.size()); ++i) {
    if (i < checkable.size()) recipes.push_back(checkable[i]);
    if (i < whole.size()) recipes.push_back(whole[i]);
  }
  return recipes;
}

RecipeCases::RecipeCases(const LoadedProblem& problem, const Spec& scope,
                         const std::optional<Spec>& oracle_scope)
    : whole_(problem, scope), checkable_(problem, oracle_scope.value_or(scope)) {}

std::optional<Case> RecipeCases::make(const Recipe& recipe) {
  Generator& generator = recipe.checkable ? checkable_ : whole_;
  if (auto input = follow(generator.builder(), recipe))
    return Case(generator.problem(), std::move(*input));
  Dice dice(rc::Random(recipe.seed));
  return generator.try_fresh(dice, std::min(recipe.scale, kFullScale), 6, {}, recipe.extreme);
}

}  // namespace crosscheck
