#include "harness/description/generate/recipes.hpp"

#include <fmt/format.h>

#include "harness/core/support/error.hpp"
#include "harness/core/support/text.hpp"
#include "harness/description/constraints/counts.hpp"
#include "harness/description/constraints/evaluate.hpp"
#include "harness/description/generate/cells.hpp"
#include "harness/description/generate/repetition.hpp"
#include "harness/description/generate/shapes.hpp"

namespace crosscheck {
namespace {

// The variables' ranges when each of `sizes` is at least `least`, or as large as it can be.
std::vector<Interval> ranges_above(const Spec& spec, const std::vector<Id>& sizes, Wide least) {
  const Format& format = spec.format();
  Rules more;
  for (const Id size : sizes)
    more.push_back(make_rule(
        format.apply(Op::AtMost,
                     {constant(std::min(least, spec.facts(size).range.hi)), format.read(size)}),
        format.source));
  std::vector<Interval> ranges;
  try {
    const Spec narrower = spec.with(more);
    for (Id variable = 0; variable < format.variables.size(); ++variable)
      ranges.push_back({spec.facts(variable).range.lo, narrower.facts(variable).range.hi});
  } catch (const UserError&) {
    return {};
  }
  return ranges;
}

std::vector<Id> sizes_in(const Builder& builder) {
  const Spec& spec = builder.spec();
  std::vector<Id> sizes;
  for (Id variable = 0; variable < builder.plan().size(); ++variable) {
    if (is_scaled(spec, variable) && !builder.plan()[variable].nests) sizes.push_back(variable);
  }
  return sizes;
}

// Sizes are chosen in reading order, so the earlier ones are held back to leave room.
std::vector<Interval> balanced(const Builder& builder, const Recipe& recipe) {
  const Spec& spec = builder.spec();
  std::vector<Id> sizes = sizes_in(builder);
  if (recipe.balance == Balance::First || sizes.size() < 2) return {};
  if (recipe.balance == Balance::Last) sizes = {sizes.back()};
  const Wide least =
      first_where(1, recipe.scale,
                  [&](Wide size) { return ranges_above(spec, sizes, size).empty(); }) -
      1;
  return ranges_above(spec, sizes, least);
}

ColumnShape vary_shape(const Spec& spec, Id variable, ColumnShape old, Dice& dice,
                       const Dictionary& dictionary) {
  static constexpr std::array kForSizes{Shape::Maximum, Shape::Maximum, Shape::NearMaximum,
                                        Shape::Middle,  Shape::Random,  Shape::Minimum};
  if (is_size(spec, variable)) return {dice.pick(kForSizes)};
  static constexpr std::array kUsual{Shape::Maximum, Shape::Maximum,   Shape::Minimum,
                                     Shape::Minimum, Shape::Ascending, Shape::Descending};
  if (dice.chance(35)) return {dice.pick(kUsual)};
  const bool keep = old.shape != Shape::Sample && dice.chance(15);
  ColumnShape chosen{keep ? old.shape
                          : static_cast<Shape>(dice.below(static_cast<unsigned>(Shape::Sample)))};
  const bool factor = chosen.shape == Shape::Multiples || chosen.shape == Shape::PackedBuckets;
  if (chosen.shape == Shape::Buckets) return chosen;
  if (factor && !dictionary.numbers.empty() && dice.chance(70))
    chosen.parameter = dice.pick(dictionary.numbers);
  else if (dice.chance(60))
    chosen.parameter = factor ? std::int64_t{1} << dice.between(8, 32) : dice.between(1, 16);
  return chosen;
}

std::string described(const Spec& spec, const Recipe& recipe) {
  std::vector<std::string> parts;
  if (recipe.graph.shape != GraphShape::None) parts.emplace_back(name_of(recipe.graph.shape));
  for (Id variable = 0; variable < recipe.shapes.size(); ++variable) {
    const Shape shape = recipe.shapes[variable].shape;
    const bool sizing = is_scaled(spec, variable);
    if (shape != (sizing ? Shape::Maximum : Shape::Random))
      parts.push_back(fmt::format("{}: {}", spec.format().label(variable), name_of(shape)));
  }
  return parts.empty() ? name_of(Shape::Random) : join(parts, "; ");
}

}  // namespace

bool is_scaled(const Spec& spec, Id variable) {
  return is_size(spec, variable) || spec.facts(variable).limits;
}

std::optional<Input> follow(Builder& builder, const Recipe& recipe) {
  if (!recipe.repeated.empty()) {
    Input draft = with_rows_repeated(builder.spec(), recipe);
    if (counts_match(builder.spec().format(), draft) && builder.spec().admits(draft)) return draft;
    return follow(builder, recipe_of(draft));
  }
  const std::vector<Interval> pins = balanced(builder, recipe);
  Dice dice(rc::Random(recipe.seed));
  const auto attempt = [&](const Recipe& one) {
    return builder.build({.dice = &dice,
                          .scale = std::max<std::int64_t>(1, one.scale),
                          .extreme = one.extreme,
                          .pins = pins,
                          .recipe = &one});
  };
  if (auto made = attempt(recipe)) return made;
  // The variables of the rule that it broke are left to chance.
  Recipe looser = recipe;
  looser.graph = {};
  for (Id variable = 0; variable < looser.shapes.size(); ++variable) {
    if (!is_size(builder.spec(), variable) &&
        (builder.blamed() == nullptr || mentions(builder.blamed()->condition, variable)))
      looser.shapes[variable] = {};
  }
  return attempt(looser);
}

bool shares_a_limit(const Builder& builder) {
  const std::vector<Id> sizes = sizes_in(builder);
  return sizes.size() > 1 && ranges_above(builder.spec(), sizes, kInfinity).empty();
}

Recipe plain_recipe(const Builder& builder, Shape shape, Shape lone) {
  const Spec& spec = builder.spec();
  Recipe recipe{name_of(shape), {}};
  for (Id variable = 0; variable < spec.format().variables.size(); ++variable) {
    const Variable& its = spec.format().variables[variable];
    const bool sizing = is_scaled(spec, variable);
    // One for each test is still a lone value, where the tests have lists of their own.
    const bool alone =
        its.axis == 0 || std::ranges::any_of(spec.format().axes, [&](const Axis& axis) {
          return axis.parent == its.axis && !axis.branch && axis.count.axis == its.axis;
        });
    recipe.shapes.push_back({its.kind == VariableKind::Selector ? Shape::Random
                             : sizing                           ? Shape::Maximum
                             : alone                            ? lone
                                                                : shape});
    // Tests that share a total are at their largest one at a time.
    if (spec.facts(variable).counts && !builder.plan()[variable].totals.empty())
      recipe.extreme = Extreme::Deep;
  }
  return recipe;
}

Recipe recipe_of(const Input& input) {
  return {.name = "",
          .shapes = std::vector<ColumnShape>(input.columns.size(), {Shape::Sample}),
          .scale = kMaxRows,
          .sample = input};
}

Recipe varied(const Builder& builder, Recipe recipe, Dice& dice, const Dictionary& dictionary) {
  const Spec& spec = builder.spec();
  if (!recipe.repeated.empty()) return varied_repetition(spec, std::move(recipe), dice, dictionary);
  recipe.seed = dice.next();
  if (!builder.edge_lists().empty() && dice.chance(35)) {
    const GraphShape shape =
        dice.chance(50)
            ? recipe.graph.shape
            : static_cast<GraphShape>(dice.below(static_cast<unsigned>(GraphShape::Widest) + 1));
    recipe.graph = {shape, dice.chance(40), dice.chance(30), dice.chance(15)};
  } else if (dice.chance(10) || recipe.shapes.empty()) {
    recipe.extreme = dice.chance(50) ? Extreme::Broad : Extreme::Deep;
    recipe.balance = static_cast<Balance>(dice.below(3));
  } else {
    Id variable = dice.below(recipe.shapes.size());
    for (int tries = 0; tries < 2 && is_size(spec, variable); ++tries)
      variable = dice.below(recipe.shapes.size());
    recipe.shapes[variable] = vary_shape(spec, variable, recipe.shapes[variable], dice, dictionary);
  }
  recipe.name = described(spec, recipe);
  return recipe;
}

std::string sizes_of(const Spec& spec, const Input& input) {
  std::vector<std::string> sizes;
  for (Id variable = 0; variable < input.columns.size() && sizes.size() < 3; ++variable) {
    if (is_scaled(spec, variable) && !input.columns[variable].empty() &&
        std::ranges::max(input.columns[variable]) > 1)
      sizes.push_back(fmt::format("{} = {}", spec.format().label(variable),
                                  with_commas(std::ranges::max(input.columns[variable]))));
  }
  return join(sizes, ", ");
}

std::int64_t scale_of(const Spec& spec, const Input& input) {
  Wide scale = 1;
  for (Id variable = 0; variable < input.columns.size(); ++variable) {
    if (is_size(spec, variable) && !input.columns[variable].empty())
      scale = std::max(scale, std::ranges::max(input.columns[variable]) -
                                  std::max<Wide>(spec.facts(variable).range.lo, 0));
  }
  return kInt64.clamp(scale);
}

std::int64_t scale_for(const Spec& spec, Wide values) {
  return kInt64.clamp(
      first_where(2, std::min<Wide>(values, kFullScale),
                  [&](Wide scale) { return most_values(spec, kInt64.clamp(scale)) > values; }) -
      1);
}

Wide most_values(const Spec& spec, std::int64_t scale) {
  const Format& format = spec.format();
  Input greatest(format);
  std::ranges::fill(greatest.starts, std::vector<Row>{0, 1});
  for (Id variable = 0; variable < format.variables.size(); ++variable) {
    const Interval range = spec.facts(variable).range;
    greatest.columns[variable] = {range.clamp(std::max<Wide>(range.lo, 0) + scale)};
  }
  Evaluator evaluator(format, greatest);
  std::vector<Wide> rows{1};
  for (const Axis& axis : std::span(format.axes).subspan(1)) {
    rows.push_back(times(rows[axis.parent],
                         axis.branch ? 1 : evaluator.value(axis.count, Cursor{}).value_or(1)));
    for (const Rule& rule : spec.relations()) {
      const std::vector<Expr>& sides = rule.condition.args;
      if (rule.condition.op == Op::AtMost && sides[0].op == Op::Sum && sides[0].axis == 0 &&
          sides[0].args[0] == axis.count && sides[1].op == Op::Constant)
        rows.back() = std::min(rows.back(), sides[1].value);
    }
  }
  Wide values = 0;
  for (const Variable& variable : format.variables) values = saturate(values + rows[variable.axis]);
  return values;
}

}  // namespace crosscheck
