// The divisors that a program uses at run time, such as the size of its hash table.
#pragma once

#include "harness/description/generate/generator.hpp"
#include "harness/description/generate/recipe.hpp"
#include "harness/programs/run/tracer.hpp"

namespace crosscheck {

struct Divisors {
  std::vector<std::int64_t> numbers;  // The greatest first. None is a value of the input.
  std::vector<Recipe> recipes;        // Lists of their multiples, where many fit the limits.

  static void fields(auto& self, auto visit) { visit(self.numbers, self.recipes); }
};

// From one traced run on a long list of distinct values.
Divisors find_divisors(Tracer& tracer, Generator& generator);

}  // namespace crosscheck
