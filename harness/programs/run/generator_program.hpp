// A program that prints one input, given a seed.
#pragma once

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

}  // namespace crosscheck
