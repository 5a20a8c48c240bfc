// A program that prints one input, given a seed.
#pragma once

#include "harness/core/choices/choices.hpp"
#include "harness/description/problem/problem.hpp"
#include "harness/programs/run/tool.hpp"

namespace crosscheck {

class GeneratorProgram {
 public:
  // The seed replaces each {seed} in the arguments, or else comes last.
  GeneratorProgram(std::string name, Words arguments, Built built, bool cold);

  // Its name says how a user would make it, as "gen.py 17" does. The generator takes its random
  // numbers from `given`, as far as they go.
  Example run(std::uint64_t seed, const Choices& given = {});

  // Whether a run costs about as little as a warm run of a solver does.
  bool is_quick() const {
    return tool_.built().allowance.extra_seconds == 0 || !tool_.built().warm.empty();
  }

 private:
  std::string name_;
  Words arguments_;
  Tool tool_;
};

// random_calls.cpp
constexpr const char* kChoicesMade = ".choices-made";
constexpr const char* kChoicesGiven = ".choices-given";

// A site that comes again starts a new round of a loop. So the rounds become the items of a list.
Choices choices_of_calls(const std::string& made);

std::string values_to_give(const Choices& choices);

}  // namespace crosscheck
