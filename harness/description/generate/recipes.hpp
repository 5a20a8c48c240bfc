// Building from recipes, and making and varying them.
#pragma once

#include "harness/description/generate/builder.hpp"
#include "harness/description/generate/dictionary.hpp"

namespace crosscheck {

// Whether a recipe's scale holds the variable back: a size, or a limit on values in inner loops.
bool is_scaled(const Spec& spec, Id variable);

// Nothing if the constraints do not allow its shapes.
std::optional<Input> follow(Builder& builder, const Recipe& recipe);

// Whether the sizes cannot all be at their greatest together, so that the balance matters.
bool shares_a_limit(const Builder& builder);

// Sizes are at their greatest. Lists have `shape`, and lone values have `lone`.
Recipe plain_recipe(const Builder& builder, Shape shape, Shape lone);

// At full scale it gives the input itself, and at a lower one the start of each of its lists.
Recipe recipe_of(const Input& input);

// The same with one of its choices changed.
Recipe varied(const Builder& builder, Recipe recipe, Dice& dice, const Dictionary& dictionary);

// Such as "n = 1,024, m = 5".
std::string sizes_of(const Spec& spec, const Input& input);

// The least scale at which a recipe gives counts as large as the input's.
std::int64_t scale_of(const Spec& spec, const Input& input);

// No input that a recipe gives at this scale has more values.
Wide most_values(const Spec& spec, std::int64_t scale = kMaxRows);

// The greatest scale, of 1 or more, at which none has more than `values`.
std::int64_t scale_for(const Spec& spec, Wide values);

}  // namespace crosscheck
