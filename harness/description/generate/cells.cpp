#include "harness/description/generate/cells.hpp"

#include "harness/description/constraints/counts.hpp"

namespace crosscheck {

bool is_size(const Spec& spec, Id variable) {
  return spec.facts(variable).counts ||
         spec.format().variables[variable].kind == VariableKind::Length;
}

std::optional<Cell> pick_cell(Dice& dice, const Input& input,
                              const std::function<bool(Id)>& wanted) {
  std::vector<Id> variables;
  for (Id variable = 0; variable < input.columns.size(); ++variable) {
    if (!input.columns[variable].empty() && wanted(variable)) variables.push_back(variable);
  }
  if (variables.empty()) return std::nullopt;
  const Id variable = dice.pick(variables);
  const std::size_t rows = input.columns[variable].size();
  const std::size_t row = dice.chance(80) ? dice.below(rows) : dice.below(2) * (rows - 1);
  return Cell{variable, static_cast<Row>(row)};
}

std::optional<Input> mended(Builder& builder, Input draft, Dice dice) {
  const Spec& spec = builder.spec();
  if (counts_match(spec.format(), draft) && spec.admits(draft)) return draft;
  return builder.build({.dice = &dice, .scale = 4, .draft = &draft});
}

std::optional<Input> with_value(Builder& builder, const Input& base, Cell cell, Wide value,
                                Dice dice) {
  const Format& format = builder.spec().format();
  const std::int64_t old = value_at(base, cell);
  const std::int64_t wanted = builder.spec().facts(cell.variable).range.clamp(value);
  const auto holds = [&](const std::optional<Input>& made) {
    return made && cell.row < made->columns[cell.variable].size() &&
           value_at(*made, cell) == wanted;
  };
  Input draft = base;
  draft.columns[cell.variable][cell.row] = wanted;
  std::optional<Input> alone = mended(builder, draft, dice);
  if (holds(alone)) return alone;
  const Cursor cursor = cursor_at(format, base, format.axis_of(cell.variable), cell.row);
  for (Id other = 0; other < cell.variable; ++other) {
    const Id axis = format.axis_of(other);
    if (!format.encloses(axis, format.axis_of(cell.variable))) continue;
    std::int64_t& held = draft.columns[other][cursor[format.depth(axis)]];
    if (between(std::min(old, wanted), std::max(old, wanted)).has(held))
      held = builder.spec().facts(other).range.clamp(wanted);
  }
  std::optional<Input> together = mended(builder, std::move(draft), dice);
  return holds(together) ? together : alone;
}

std::optional<Input> with_text(Builder& builder, const Input& base, Cell length,
                               std::string_view text, Dice dice) {
  std::optional<Input> draft = with_value(builder, base, length, text.size(), dice);
  if (!draft || length.row >= draft->columns[length.variable].size()) return std::nullopt;
  const Id letters = length.variable + 1;
  const Rows rows = draft->children(builder.spec().format().axis_of(letters), length.row);
  for (Row i = 0; i < std::min<std::size_t>(rows.size(), text.size()); ++i)
    draft->columns[letters][rows.begin + i] = text[i] & 0xff;
  return mended(builder, std::move(*draft), dice);
}

void repeat_rows(const Spec& spec, const Input& base, Input& grown) {
  for (Id variable = 0; variable < base.columns.size(); ++variable) {
    const Column& old = base.columns[variable];
    Column& column = grown.columns[variable];
    if (old.empty() || is_size(spec, variable)) continue;
    for (std::size_t row = old.size(); row < column.size(); ++row)
      column[row] = old[row % old.size()];
  }
}

}  // namespace crosscheck
