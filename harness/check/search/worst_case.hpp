// The worst-case search: a hill climb over recipes, towards the inputs that cost a program most.
// What counts as cost, and at which size it is measured, is up to the caller.
#pragma once

#include "harness/check/search/ascent.hpp"
#include "harness/description/generate/generator.hpp"
#include "harness/description/generate/recipe.hpp"
#include "harness/programs/run/tracer.hpp"

namespace crosscheck {

struct Climb {
  Meter meter;
  // The meter always gives the same reading for an input. Then the climb can also change single
  // values, and compare two sizes to see which recipe's cost grows fastest.
  bool exact = false;
  Wide values = 0;  // Inputs are scaled down to about this many values. 0 leaves them as they are.
  std::uint64_t runs = 0;
  std::vector<Recipe> starts = {};  // These are measured first.
  std::vector<Recipe> bases =
      {};  // If there are any, most steps vary one of these, not the best so far.
};

// Returns the recipes that promise most at full size, the best first. If a run fails, it returns
// that recipe alone, at the size that failed. `progress` is the part of its time that has passed.
std::vector<Recipe> climb(const Climb& job, Generator& generator, const Dictionary& dictionary,
                          std::uint64_t seed, const std::function<double()>& progress);

// An exact meter. It counts steps, the hits of each edge, the depth of calls and the heap, and
// sees how near the program comes to the dictionary's numbers.
Meter step_counter(Tracer& tracer, Builder& builder, const Dictionary& dictionary);

// divisors.cpp
struct Divisors {
  std::vector<std::int64_t> numbers;  // The greatest first. None is a value of the input.
  std::vector<Recipe> recipes;        // Lists of their multiples, where many fit the limits.

  static void fields(auto& self, auto visit) { visit(self.numbers, self.recipes); }
};

// From one traced run on a long list of distinct values.
Divisors find_divisors(Tracer& tracer, Generator& generator);

}  // namespace crosscheck
