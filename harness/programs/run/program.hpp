// Runs a built program as a solver, warm where that is safe.
#pragma once

#include "harness/programs/run/runnable.hpp"
#include "harness/programs/toolchain/build.hpp"

namespace crosscheck {

struct ProgramOptions {
  bool cold = false;
  std::string input_file = {};   // It reads this, in its folder, as well as standard input.
  std::string output_file = {};  // Its answer is in this, not on standard output.
  bool crlf = false;
  bool may_print =
      false;  // If it writes no output file, its answer is on standard output after all.
  double cold_share = 0;  // Of its time, in which it is run cold although it could be warm.
  bool is_timed = true;   // If not, a seed must give one result, so the input chooses those runs.
};

std::shared_ptr<Runnable> program_runnable(std::string name, Built built, ProgramOptions options);

}  // namespace crosscheck
