// A program that prints one input. Its first argument is a seed.
#pragma once

#include "harness/os/workspace.hpp"
#include "harness/run/observation.hpp"
#include "harness/run/warm.hpp"
#include "harness/toolchain/build.hpp"

namespace crosscheck {

class GeneratorProgram {
 public:
  GeneratorProgram(std::string name, Built built);

  // The input is the answer, if the verdict is Passed.
  Observation run(std::uint64_t seed);

  // How a user would make that input, such as "gen.py 17".
  std::string label(std::uint64_t seed) const;

  // Whether a run costs about as little as a warm run of a solver does.
  bool is_quick() const { return built_.allowance.extra_seconds == 0 || is_python_; }

 private:
  Command command(const Words& words, const Words& variables = {});

  std::string name_;
  Built built_;
  bool is_python_;  // Its warm runner can pass the seed on.
  Scratch scratch_;
  pid_t owner_ = 0;
  std::optional<WarmRunner> runner_;
};

}  // namespace crosscheck
