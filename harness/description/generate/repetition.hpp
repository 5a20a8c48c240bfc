// Grows a small input to any size, by repeating some of its rows with values that step along.
//
// Take an input of weighted edges. With k copies of its first two rows, and then its last row,
//
//   block 1:  u = 1 + i,  v = 2 + i,  w = 1
//   block 1:  u = 1 + i,  v = 2 + k,  w = 1 + 2 * (k - i)
//   once:     as it is
//
// it is a path, each of whose vertices has a cheaper way to one hub than the vertex before it.
#pragma once

#include "harness/description/generate/dictionary.hpp"
#include "harness/description/generate/generator.hpp"
#include "harness/description/generate/recipe.hpp"

namespace crosscheck {

// As many copies as the recipe's scale and the limits allow. It is a draft, and may break rules.
Input with_rows_repeated(const Spec& spec, const Recipe& recipe);

// A recipe that repeats part of a new small input. Nothing if the format has no list.
std::optional<Recipe> draw_repetition(Generator& generator, Dice& dice,
                                      const Dictionary& dictionary);

// The same on a sample that has been changed a little, and with one more of its rows.
std::optional<Recipe> with_other_sample(Generator& generator, Recipe recipe, Dice& dice);

// The same with a row added, dropped or moved, or with a value that steps in another way.
Recipe varied_repetition(const Spec& spec, Recipe recipe, Dice& dice, const Dictionary& dictionary);

}  // namespace crosscheck
