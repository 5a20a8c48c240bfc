#include "harness/description/generate/repetition.hpp"

#include "harness/description/constraints/counts.hpp"
#include "harness/description/generate/recipes.hpp"
#include "harness/description/input/edit.hpp"

namespace crosscheck {
namespace {

using RepeatedRows = std::vector<RepeatedRow>;

constexpr std::size_t kMostListedRows = 6;
constexpr std::size_t kMostSampleValues = 200;
constexpr std::int64_t kMostSampleScale = 40;
constexpr unsigned kBlocks = 2;

// Whether it is held to another variable, as the number of a vertex is to n.
bool is_position(const Spec& spec, Id variable) {
  return std::ranges::any_of(spec.facts(variable).rules, [&](Id rule) {
    for (Id limit = 0; limit < variable; ++limit) {
      if (spec.facts(limit).limits && mentions(spec.relations()[rule].condition, limit))
        return true;
    }
    return false;
  });
}

// The variables on the axis or below it whose values can change by themselves. A row's strings stay
// as they are.
std::vector<Id> steppable(const Spec& spec, Id axis) {
  const Format& format = spec.format();
  std::vector<Id> variables;
  for (Id variable = 0; variable < format.variables.size(); ++variable) {
    const Id own = format.axis_of(variable);
    if ((axis == 0 ? own == 0 : format.encloses(axis, own)) && format.is_named(variable) &&
        !is_scaled(spec, variable) && (own == axis || !format.is_letters(variable)))
      variables.push_back(variable);
  }
  return variables;
}

Wide top_of(const Spec& spec, Id variable, std::int64_t scale) {
  const Interval range = spec.facts(variable).range;
  return std::min(range.hi, std::max<Wide>(range.lo, 0) + scale);
}

Wide copies_for(const Spec& spec, const Recipe& recipe) {
  Wide copies = 8 * kFullScale / static_cast<Wide>(volume(recipe.sample));
  for (Id axis = 0; axis < recipe.repeated.size(); ++axis) {
    const RepeatedRows& rows = recipe.repeated[axis];
    const Wide once = std::ranges::count(rows, 0U, &RepeatedRow::block);
    if (once < std::ssize(rows)) {
      const Id count = shifted_variable(spec.format().axes[axis].count);
      const Wide most = top_of(spec, count, recipe.scale) + recipe.sample.rows(axis) -
                        recipe.sample.columns[count][0];
      copies = std::min(copies, (most - once) / (std::ssize(rows) - once));
    }
    for (const RepeatedRow& row : rows) {
      for (Id variable = 0; variable < row.values.size(); ++variable) {
        const Progression value = row.values[variable].value_or(Progression());
        if (const Wide rise = value.lift + std::max<Wide>(value.step, 0);
            rise > 0 && is_position(spec, variable))
          copies = std::min(copies, (top_of(spec, variable, recipe.scale) - value.start) / rise);
      }
    }
  }
  return std::max<Wide>(copies, 1);
}

// Calls visit(row, copy) for each row of the grown list, in order.
void for_each_copy(const RepeatedRows& rows, Wide copies, const auto& visit) {
  for (auto first = rows.begin(), last = first; first != rows.end(); first = last) {
    while (last != rows.end() && last->block == first->block) ++last;
    for (Wide copy = 0; copy < (first->block == 0 ? 1 : copies); ++copy)
      std::for_each(first, last, [&](const RepeatedRow& row) { visit(row, copy); });
  }
}

// A limit such as n rises to the greatest value that it holds back.
void raise_limits(const Spec& spec, Input& draft) {
  for (Id limit = 0; limit < draft.columns.size(); ++limit) {
    if (!spec.facts(limit).limits || draft.columns[limit].size() != 1) continue;
    for (Id variable = limit + 1; variable < draft.columns.size(); ++variable) {
      const auto ties = [&](Id rule) { return mentions(spec.relations()[rule].condition, limit); };
      if (draft.columns[variable].empty() || std::ranges::none_of(spec.facts(variable).rules, ties))
        continue;
      const Wide needed = Wide{std::ranges::max(draft.columns[variable])} +
                          spec.facts(limit).range.hi - spec.facts(variable).range.hi;
      draft.columns[limit][0] =
          spec.facts(limit).range.clamp(std::max<Wide>(draft.columns[limit][0], needed));
    }
  }
}

// Positions come in families of k, so that each copy can have vertices of its own.
Progression draw_progression(const Spec& spec, Id variable, Dice& dice, const Dictionary& known) {
  static constexpr std::array kFamilies{0, 0, 0, 0, 1, 1, 2};
  static constexpr std::array kSlopes{1, 1, 2, 4, 16};
  const Interval range = spec.facts(variable).range;
  const std::int64_t low = range.clamp(dice.chance(50) ? 0 : 1);
  if (is_position(spec, variable)) {
    const Progression value{range.clamp(range.lo + dice.below(dice.chance(80) ? 2 : 4)),
                            dice.chance(75) ? 1 : 0, dice.pick(kFamilies)};
    if (value.step == 0 && value.lift > 0) return {range.clamp(range.lo + 2), 0, value.lift};
    return value.step == 1 && dice.chance(12) ? Progression{value.start, -1, value.lift + 1}
                                              : value;
  }
  const std::int64_t slope = !known.numbers.empty() && dice.chance(10)
                                 ? Interval{1, 1 << 30}.clamp(dice.pick(known.numbers))
                                 : dice.pick(kSlopes);
  switch (dice.below(8)) {
    case 0: return {range.clamp(range.hi), dice.chance(50) ? 0 : -slope};
    case 1: return {low, slope};
    case 2: return {range.clamp(range.lo), dice.chance(50) ? 0 : slope};
    case 3:
    case 4: return {low, -slope, slope};
    default: return {range.clamp(low + dice.below(2))};
  }
}

// Taking another cell's progression joins two edges at a vertex, and taking it one step on joins
// one copy to the next.
void redraw_value(const Spec& spec, const RepeatedRows& others, RepeatedRow& row, Id variable,
                  Dice& dice, const Dictionary& known) {
  std::vector<Progression> used;
  const auto take_from = [&](const RepeatedRow& other) {
    for (Id like = 0; like < other.values.size(); ++like) {
      if (other.values[like] && spec.facts(like).range == spec.facts(variable).range)
        used.push_back(other.values[like].value());
    }
  };
  std::ranges::for_each(others, take_from);
  if (others.empty()) take_from(row);
  if (!used.empty() && dice.chance(is_position(spec, variable) ? 55 : 20)) {
    Progression& value = row.values[variable].emplace(dice.pick(used));
    if (dice.chance(25))
      value.start = spec.facts(variable).range.clamp(Wide{value.start} + value.step);
  } else if (dice.chance(spec.format().is_letters(variable) ? 60 : 5)) {
    row.values[variable].reset();
  } else {
    row.values[variable] = draw_progression(spec, variable, dice, known);
  }
}

// Whether the axis is one list, which a variable counts, and is inside no list that repeats.
bool can_repeat(const Format& format, const Recipe& recipe, Id axis) {
  const Axis& own = format.axes[axis];
  for (Id outer = own.parent; outer != 0; outer = format.axes[outer].parent) {
    if (!recipe.repeated[outer].empty()) return false;
  }
  return !own.branch && shifted_variable(own.count) != kNone &&
         recipe.sample.rows(own.parent) == 1 && recipe.sample.rows(axis) > 0;
}

bool is_tiny(const Spec& spec, const Input& sample) {
  for (Id variable = 0; variable < sample.columns.size(); ++variable) {
    const auto is_far = [&](Wide value) {
      return value > top_of(spec, variable, kMostSampleScale);
    };
    if (is_scaled(spec, variable) && spec.facts(variable).range.hi <= kFullScale &&
        std::ranges::any_of(sample.columns[variable], is_far))
      return false;
  }
  return volume(sample) <= kMostSampleValues;
}

}  // namespace

Input with_rows_repeated(const Spec& spec, const Recipe& recipe) {
  const Format& format = spec.format();
  const Wide copies = copies_for(spec, recipe);
  Input draft = recipe.sample;
  for (Id axis = 0; axis < recipe.repeated.size(); ++axis) {
    const RepeatedRows& rows = recipe.repeated[axis];
    if (rows.empty()) continue;
    if (axis != 0) {
      std::vector<Row> sources;
      for_each_copy(rows, copies,
                    [&](const RepeatedRow& row, Wide) { sources.push_back(row.from); });
      select_rows(format, draft, axis, sources);
      recount(format, draft, axis);
    }
    Row at = 0;
    for_each_copy(rows, copies, [&](const RepeatedRow& row, Wide copy) {
      for (Id variable = 0; variable < row.values.size(); ++variable) {
        const std::optional<Progression>& value = row.values[variable];
        if (!value) continue;
        const Interval range = spec.facts(variable).range;
        const Wide wanted = value->start + value->step * copy + value->lift * copies;
        const Rows cells = rows_under(format, draft, format.axis_of(variable), axis, at);
        std::fill_n(draft.columns[variable].begin() + cells.begin, cells.size(),
                    range.clamp(range.lo + floor_modulo(wanted - range.lo, range.width())));
      }
      ++at;
    });
  }
  raise_limits(spec, draft);
  return draft;
}

std::optional<Recipe> draw_repetition(Generator& generator, Dice& dice, const Dictionary& known) {
  const Spec& spec = generator.builder().spec();
  const Format& format = spec.format();
  // Half of the samples have a single test, so that the lists inside it can grow.
  const auto sample = generator.try_fresh(dice, dice.between(2, 7), 4, {},
                                          dice.chance(50) ? Extreme::Deep : Extreme::None);
  if (!sample || !is_tiny(spec, sample->input())) return std::nullopt;
  Recipe recipe = recipe_of(sample->input());
  recipe.name = "a small input with some rows repeated";
  recipe.repeated.resize(format.axes.size());
  const RepeatedRow blank{.values =
                              std::vector<std::optional<Progression>>(format.variables.size())};
  recipe.repeated[0] = {blank};
  const unsigned stepping = dice.chance(70) ? 100 : 30;
  bool any = false;
  for (Id axis = 1; axis < format.axes.size(); ++axis) {
    const bool nests = generator.builder().nests() && format.depth(axis) == 1;
    if (!can_repeat(format, recipe, axis) || dice.chance(nests ? 80 : 10)) continue;
    any = true;
    RepeatedRows& rows = recipe.repeated[axis];
    for (std::int64_t left = dice.between(1, 4); left > 0; --left) {
      RepeatedRow row = blank;
      row.from = dice.below(recipe.sample.rows(axis));
      row.block = !rows.empty() && dice.chance(35) ? dice.below(kBlocks + 1) : 1;
      for (const Id variable : steppable(spec, axis)) {
        if (dice.chance(stepping)) redraw_value(spec, rows, row, variable, dice, known);
      }
      rows.insert(dice.chance(80) ? rows.end() : rows.begin(), std::move(row));
    }
  }
  return any ? std::optional(recipe) : std::nullopt;
}

std::optional<Recipe> with_other_sample(Generator& generator, Recipe recipe, Dice& dice) {
  const Spec& spec = generator.builder().spec();
  std::optional<Case> sample = Case(generator.problem(), std::move(recipe.sample));
  for (std::int64_t left = dice.between(1, 3); left > 0 && sample; --left)
    sample = generator.mutated(dice, *sample);
  if (!sample || !is_tiny(spec, sample->input())) return std::nullopt;
  recipe.sample = sample->input();
  for (Id axis = 1; axis < recipe.repeated.size(); ++axis) {
    RepeatedRows& rows = recipe.repeated[axis];
    if (rows.empty()) continue;
    if (!can_repeat(spec.format(), recipe, axis)) return std::nullopt;
    for (RepeatedRow& row : rows) row.from %= recipe.sample.rows(axis);
    if (rows.size() == kMostListedRows) continue;
    RepeatedRow once{static_cast<Row>(dice.below(recipe.sample.rows(axis)))};
    once.values.resize(recipe.shapes.size());
    rows.insert(dice.chance(60) ? rows.end() : rows.begin(), std::move(once));
  }
  return recipe;
}

Recipe varied_repetition(const Spec& spec, Recipe recipe, Dice& dice, const Dictionary& known) {
  Id axis = 0;
  while (recipe.repeated[axis = dice.below(recipe.repeated.size())].empty() ||
         (axis == 0 && (steppable(spec, 0).empty() || dice.chance(70))))
    continue;
  RepeatedRows& rows = recipe.repeated[axis];
  const std::vector<Id> variables = steppable(spec, axis);
  const auto place = [&](std::size_t count) {
    return rows.begin() + static_cast<std::ptrdiff_t>(dice.below(count));
  };
  const auto chosen = place(rows.size());
  RepeatedRow row = *chosen;
  const std::uint64_t kind = axis == 0 ? 0 : dice.below(10);
  if (kind < 3 && !variables.empty()) {
    const Id variable = dice.pick(variables);
    if (std::optional<Progression>& value = chosen->values[variable]; value && dice.chance(30))
      value->start =
          spec.facts(variable).range.clamp(Wide{value->start} + (dice.chance(50) ? 1 : -1));
    else
      redraw_value(spec, rows, *chosen, variable, dice, known);
  } else if (kind < 8 && rows.size() < kMostListedRows) {
    if (dice.chance(30)) row.from = dice.below(recipe.sample.rows(axis));
    if (dice.chance(15)) row.block = dice.below(kBlocks + 1);
    for (const Id variable : variables) {
      if (dice.chance(60)) redraw_value(spec, rows, row, variable, dice, known);
    }
    rows.insert(place(rows.size() + 1), std::move(row));
  } else if (rows.size() > 1) {
    rows.erase(chosen);
    if (dice.chance(50)) rows.insert(place(rows.size() + 1), std::move(row));
  } else {
    chosen->from = dice.below(recipe.sample.rows(axis));
  }
  return recipe;
}

}  // namespace crosscheck
