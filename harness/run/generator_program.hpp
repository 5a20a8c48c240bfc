// A program that prints one input. Its first argument is a seed.
#pragma once

#include "harness/run/observation.hpp"
#include "harness/run/tool.hpp"

namespace crosscheck {

class GeneratorProgram {
 public:
  GeneratorProgram(std::string name, Built built, bool cold);

  // The input is the answer, if the verdict is Passed.
  Observation run(std::uint64_t seed);

  // How a user would make that input, such as "gen.py 17".
  std::string label(std::uint64_t seed) const;

  // Whether a run costs about as little as a warm run of a solver does.
  bool is_quick() const {
    return tool_.built().allowance.extra_seconds == 0 || !tool_.built().warm.empty();
  }

 private:
  std::string name_;
  Tool tool_;
};

}  // namespace crosscheck
