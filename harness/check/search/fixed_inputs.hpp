// The cases that every search has, whatever its seed: the smallest inputs, and the largest ones in
// the shapes that setters try.
#pragma once

#include "harness/description/generate/generator.hpp"
#include "harness/description/generate/recipes.hpp"

namespace crosscheck {

constexpr const char* kFixedInputs = "the fixed inputs";  // In a failure's "found by" line.

// Up to `count` distinct ones, the smallest first.
std::vector<Input> smallest_inputs(Builder& builder, std::size_t count);

// The most telling come first. Shapes that make no difference to the format are left out.
std::vector<Recipe> largest_recipes(Builder& builder);

// The largest inputs that the oracle can judge, if it cannot judge all, and the largest of all.
struct LargeInputs {
  std::vector<Recipe> checkable;
  std::vector<Recipe> whole;

  LargeInputs() = default;
  LargeInputs(const Spec& scope, const std::optional<Spec>& oracle_scope);
  // Takes in recipes that a search has found, after the few that matter most.
  void admit(const std::vector<Recipe>& found);
  // Each shape first at the size that can be checked, and then at full size.
  std::vector<Recipe> alternating() const;
  std::size_t size() const { return checkable.size() + whole.size(); }
};

// Builds recipes in the scope, or in the oracle's part of it.
class RecipeCases {
 public:
  RecipeCases(const LoadedProblem& problem, const Spec& scope,
              const std::optional<Spec>& oracle_scope);

  std::optional<Case> make(const Recipe& recipe);

 private:
  Generator whole_;
  Generator checkable_;
};

}  // namespace crosscheck
