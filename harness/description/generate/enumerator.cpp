#include "harness/description/generate/enumerator.hpp"

#include <cmath>

#include "harness/description/constraints/counts.hpp"
#include "harness/description/constraints/interval_ops.hpp"

namespace crosscheck {
namespace {

constexpr double kBeyondCounting = 1e30;
constexpr std::size_t kLongestWalk = 20000;

// Whether the string's characters up to this one can become one of its words, if it has a list.
bool starts_a_listed_word(const Spec& spec, const Input& input, Id letters, Row row) {
  const std::vector<std::string>& words = spec.facts(letters - 1).words;
  if (words.empty()) return true;
  const Id axis = spec.format().axis_of(letters);
  const Rows rows = input.children(axis, input.parent(axis, row));
  const std::string start(input.columns[letters].begin() + rows.begin,
                          input.columns[letters].begin() + row + 1);
  return std::ranges::any_of(words, [&](const std::string& word) {
    return word.size() == rows.size() && word.starts_with(start);
  });
}

}  // namespace

bool Enumerator::enter(Id axis) {
  if (axis == 0) return true;
  const Axis& shape = spec_.format().axes[axis];
  return enter(shape.parent) && lay_out(spec_.format(), input_, axis);
}

// Finds the next value to choose, and pushes it with its range.
Enumerator::Next Enumerator::open() {
  const Format& format = spec_.format();
  Id variable = path_.empty() ? 0 : path_.back().variable;
  Row row = path_.empty() ? 0 : path_.back().row + 1;
  for (; variable < format.variables.size(); ++variable, row = 0) {
    const Id axis = format.axis_of(variable);
    if (row == 0) {
      if (!enter(axis)) return Next::DeadEnd;
      input_.columns[variable].resize(input_.rows(axis));
    }
    if (row == input_.rows(axis)) continue;
    const VariableFacts& facts = spec_.facts(variable);
    narrower_.forget();
    opened_ = facts.rules.empty()
                  ? facts.range
                  : narrower_.bounds(variable, cursor_at(format, input_, axis, row));
    path_.push_back({variable, row, opened_.hi});
    return Next::Choice;
  }
  for (Id axis = 1; axis < format.axes.size(); ++axis) {
    if (!lay_out(format, input_, axis)) return Next::DeadEnd;
  }
  return Next::Complete;
}

bool Enumerator::fits_total(const Total& total, Id variable, const Cursor& cursor) {
  const Format& format = spec_.format();
  const Expr& sum = *total.aggregate;
  if (sum.op != Op::Sum || sum.args[0].needs != variable + 1 || has_op(sum.args[0], Op::At))
    return true;
  const Row row = cursor[format.depth(sum.over)];
  const Interval allowed = narrower_.allowance(*total.rule, sum, variable, cursor);
  const Interval any = narrower_.range(sum.args[0]);
  Evaluator evaluator(format, input_);
  Interval reached = Interval::point(0);
  for_each_row(format, input_, sum.over, sum.axis, cursor, [&](const Cursor& at) {
    const auto value =
        at[format.depth(sum.over)] <= row ? evaluator.value(sum.args[0], at) : std::nullopt;
    reached = reached + (value ? between(*value, *value) : any);
    return true;
  });
  return !(reached & allowed).empty();
}

// Whether the value just chosen can be part of a valid input, going by the rows before it.
bool Enumerator::fits(Id variable, Row row) {
  const Format& format = spec_.format();
  const VariablePlan& plan = plan_[variable];
  if (format.is_letters(variable) && !starts_a_listed_word(spec_, input_, variable, row))
    return false;
  if (plan.prefix_tests.empty() && plan.totals.empty()) return true;
  const Cursor cursor = cursor_at(format, input_, format.axis_of(variable), row);
  for (const auto& test : plan.prefix_tests) {
    if (!test(input_, cursor)) return false;
  }
  return std::all_of(plan.totals.begin(), plan.totals.end(),
                     [&](const Total& total) { return fits_total(total, variable, cursor); });
}

// Gives the latest choice its first fitting value from `from` upwards.
bool Enumerator::step(Wide from) {
  const auto [variable, row, last] = path_.back();
  const Column& choices = spec_.facts(variable).choices;
  for (Interval left{from, last};; ++left.lo) {
    if (!choices.empty()) left = snap_to(choices, left);
    if (left.empty()) return false;
    input_.columns[variable][row] = kInt64.clamp(left.lo);
    if (fits(variable, row)) return true;
  }
}

bool Enumerator::advance() {
  for (bool descend = !std::exchange(started_, true); descend || !path_.empty();) {
    if (descend) {
      const Next next = open();
      if (next == Next::Complete) return true;
      descend = next == Next::Choice && step(opened_.lo);
      if (next == Next::Choice && !descend) path_.pop_back();
    } else {
      narrower_.forget();
      descend = step(Wide{input_.columns[path_.back().variable][path_.back().row]} + 1);
      if (!descend) path_.pop_back();
    }
  }
  return false;
}

Estimate Enumerator::estimate(Dice& dice, int walks) {
  Estimate total{.bits = std::vector<double>(plan_.size())};
  for (int walk = 0; walk < walks && total.candidates < kBeyondCounting / walks; ++walk) {
    path_.clear();
    double weight = 1;
    Next next = Next::Choice;
    while (weight > 0 && weight < kBeyondCounting && path_.size() < kLongestWalk &&
           (next = open()) == Next::Choice) {
      const auto [variable, row, last] = path_.back();
      Column values;
      // A wide range is not listed, so one value stands for all of it.
      const bool wide = opened_.width() > 300 && spec_.facts(variable).choices.empty();
      for (Wide from = opened_.lo; !wide && step(from); from = Wide{values.back()} + 1)
        values.push_back(input_.columns[variable][row]);
      if (wide) values.push_back(dice.between(kInt64.clamp(opened_.lo), kInt64.clamp(last)));
      const auto choices =
          static_cast<double>(wide ? opened_.width() : static_cast<Wide>(values.size()));
      weight *= choices;
      if (values.empty()) break;
      input_.columns[variable][row] = dice.pick(values);
      total.bits[variable] += std::log2(choices) / walks;
    }
    if (next == Next::DeadEnd) continue;
    total.candidates += weight / walks;
    if (next == Next::Choice || valid()) total.valid += weight / walks;
  }
  return total;
}

}  // namespace crosscheck
