// Sets chosen values of a valid input, and mends the rest to suit.
#pragma once

#include "harness/description/generate/builder.hpp"

namespace crosscheck {

struct Cell {
  Id variable;
  Row row;
};

inline std::int64_t value_at(const Input& input, Cell cell) {
  return input.columns[cell.variable][cell.row];
}

// Whether the variable is a count, or a string's length.
bool is_size(const Spec& spec, Id variable);

// A cell of a variable that `wanted` accepts. Every such variable is as likely as any other.
std::optional<Cell> pick_cell(Dice& dice, const Input& input,
                              const std::function<bool(Id)>& wanted);

// The draft if it is valid, or else something close to it. New rows are drawn with a copy of
// `dice`.
std::optional<Input> mended(Builder& builder, Input draft, Dice dice);

// Earlier values that hold the cell back, as n does in r <= n, move with it.
std::optional<Input> with_value(Builder& builder, const Input& base, Cell cell, Wide value,
                                Dice dice);

// `length` is the cell of a string's length. If the text does not fit, as much of it as does.
std::optional<Input> with_text(Builder& builder, const Input& base, Cell length,
                               std::string_view text, Dice dice);

// Makes the rows that `grown` has beyond those of `base` repeat the earlier ones.
void repeat_rows(const Spec& spec, const Input& base, Input& grown);

}  // namespace crosscheck
