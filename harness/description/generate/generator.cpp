#include "harness/description/generate/generator.hpp"

#include <rapidcheck/GenerationFailure.h>
#include <map>

#include "harness/core/support/interrupt.hpp"
#include "harness/description/constraints/counts.hpp"
#include "harness/description/input/edit.hpp"

namespace crosscheck {
namespace {

constexpr int kAttempts = 20000;
// Attempts end sooner once they have done this much work.
constexpr std::size_t kAttemptWork = 20'000'000;

// RapidCheck's size, which it takes to be 100 at most.
int size_for(const Input& base) {
  return static_cast<int>(std::min<std::size_t>(volume(base), 100));
}

// Drops, repeats or swaps a row. Returns whether there was one.
bool edit_rows(Dice& dice, const Format& format, Input& draft) {
  const Id axis = dice.below(format.axes.size());
  if (axis == 0 || format.axes[axis].branch || draft.rows(axis) == 0) return false;
  std::vector<Row> rows = all_rows(draft, axis);
  const Row row = dice.pick(rows);
  const Rows siblings = draft.children(axis, draft.parent(axis, row));
  switch (dice.below(3)) {
    case 0: rows.erase(rows.begin() + row); break;
    case 1: rows.insert(rows.begin() + siblings.end, row); break;
    default: std::swap(rows[row], rows[siblings.begin + dice.below(siblings.size())]);
  }
  select_rows(format, draft, axis, rows);
  recount(format, draft, axis);
  return true;
}

}  // namespace

std::int64_t draw_scale(Dice& dice) {
  std::int64_t scale = dice.chance(30) ? 2 : 4;
  while (scale < kFullScale / 2 && dice.chance(scale < 16 ? 45 : 38)) scale *= 2;
  return dice.between(scale / 2 + 1, scale);
}

Generator::Generator(const LoadedProblem& problem, Spec spec)
    : problem_(problem), builder_(std::move(spec)) {
  for (Id variable = 0; variable < problem.format().variables.size(); ++variable)
    ranges_.push_back(builder_.spec().facts(variable).range);
}

std::optional<Case> Generator::as_case(std::optional<Input> input) const {
  if (!input) return std::nullopt;
  return Case(problem_, std::move(*input));
}

std::optional<Case> Generator::try_fresh(Dice& dice, std::int64_t scale, int attempts, Pins pins,
                                         Extreme extreme) {
  for (int attempt = 0; attempt < attempts; ++attempt) {
    if (auto input = builder_.build({.dice = &dice,
                                     .scale = scale,
                                     .extreme = attempt < 2 ? extreme : Extreme::None,
                                     .pins = pins}))
      return as_case(std::move(input));
    if (attempt >= 3)
      scale = scale > 8 ? scale / 2
                        : 1 + static_cast<std::int64_t>(dice.skewed(attempt < 50 ? 8 : 200));
  }
  return std::nullopt;
}

Case Generator::fresh(Dice& dice, std::int64_t scale, Extreme extreme) {
  if (auto made = try_fresh(dice, scale, 30, {}, extreme)) return std::move(*made);
  std::map<const Rule*, int> blame;
  const std::size_t limit = builder_.work() + kAttemptWork;
  for (int attempt = 0; attempt < kAttempts && builder_.work() < limit; ++attempt) {
    check_interrupt();
    if (auto made = try_fresh(
            dice, 1 + static_cast<std::int64_t>(dice.skewed(attempt % 8 == 0 ? 300 : 8)), 1))
      return std::move(*made);
    ++blame[builder_.blamed()];
  }
  blame.erase(nullptr);
  if (blame.empty()) {
    fail_at(problem_.format().source, 0, "no valid input could be generated",
            "check that the constraints can be satisfied by an input of at most 256 MB");
  }
  const auto worst = std::max_element(
      blame.begin(), blame.end(), [](const auto& a, const auto& b) { return a.second < b.second; });
  fail_at(
      worst->first->source, 0, "generation starves on this constraint",
      "almost no input satisfies it; state the bounds that it implies, or say it with a form that "
      "is built directly: a[i + 1], `in`, matches, prime, gcd, count_distinct, distinct(all(a, "
      "b)) or convex");
}

std::optional<Case> Generator::shaped_once(Dice& dice, const Case& base, Pins pins) {
  const Bounds bounds(problem_.format(), pins.empty() ? ranges_.data() : pins.data());
  const std::size_t index = dice.below(problem_.code.generators.size());
  const std::uint64_t seed = dice.next();
  detail::Typed grown;
  try {
    grown = problem_.code.generators[index].make(base.typed(), bounds, seed, size_for(base.input()),
                                                 {});
  } catch (const rc::GenerationFailure&) {
    return std::nullopt;
  }
  std::optional<Case> made = as_case(builder_.repair(problem_.from_typed(grown.get()), pins));
  if (made && pins.empty())
    made->birth = std::make_shared<const Birth>(Birth{index, seed, base.input()});
  return made;
}

void Generator::offer_shrinks(const Birth& birth, const detail::Keeps& keeps) const {
  const Case base(problem_, birth.base);
  try {
    problem_.code.generators[birth.generator].make(base.typed(),
                                                   Bounds(problem_.format(), ranges_.data()),
                                                   birth.seed, size_for(birth.base), keeps);
  } catch (const rc::GenerationFailure&) {
    return;
  }
}

Case Generator::shaped(Dice& dice, Case base, Pins pins) {
  if (problem_.code.generators.empty()) return base;
  for (std::int64_t left = dice.between(1, 3); left > 0; --left) {
    if (auto next = shaped_once(dice, base, pins)) base = std::move(*next);
  }
  return base;
}

std::optional<Case> Generator::mutated(Dice& dice, const Case& base, Pins pins) {
  const Format& format = problem_.format();
  if (format.variables.empty()) return std::nullopt;
  if (!problem_.code.generators.empty() && dice.chance(50)) return shaped_once(dice, base, pins);
  Input draft = base.input();
  const Id variable = dice.below(format.variables.size());
  Column& column = draft.columns[variable];
  Request request{.dice = &dice, .scale = 4, .draft = &draft, .pins = pins};
  const auto row = static_cast<Row>(dice.below(column.size()));
  const std::uint64_t kind = dice.below(10);
  if (column.empty() || kind < 2) {
    if (!edit_rows(dice, format, draft)) request.redraw = variable;
  } else if (kind < 4) {
    column[row] = kInt64.clamp(Wide{column[row]} + (dice.chance(50) ? -1 : 1) * dice.between(1, 2));
  } else if (kind < 5) {
    column[row] = dice.pick(column);
  } else {
    request.redraw = variable;
    if (kind < 8) request.redraw_row = row;
  }
  return as_case(builder_.build(request));
}

}  // namespace crosscheck
