// A confirmed failure, as a worker sends it.
#pragma once

#include "harness/description/generate/recipe.hpp"
#include "harness/description/problem/problem.hpp"
#include "harness/programs/run/observation.hpp"

namespace crosscheck {

struct FailedRun {
  std::size_t solver = 0;
  std::uint64_t number = 0;  // Of the case, in its source.
  Input input = {};
  Observation seen = {};
  std::string found_by = {};  // The strategy, and the shape if it has one.
  std::optional<Recipe> recipe = {};
  std::optional<Birth> birth = {};
  std::string example = {};  // This and the next three are as in its Case.
  std::uint64_t seed = 0;
  Choices choices = {};
  bool is_edited = false;

  static void fields(auto& self, auto visit) {
    visit(self.solver, self.number, self.input, self.seen, self.found_by, self.recipe, self.birth,
          self.example, self.seed, self.choices, self.is_edited);
  }

  void take_source(const Case& its) {
    example = its.example;
    seed = its.seed;
    choices = its.choices;
    is_edited = its.is_edited;
  }
};

inline bool is_disagreement(const FailedRun& failure) {
  return failure.seen.verdict == Verdict::Disagreement;
}

}  // namespace crosscheck
