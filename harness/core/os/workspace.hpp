// The folder that programs run in, and the cleaning up after them.
//
// A janitor process outlives crosscheck just long enough to remove the folder and to kill every
// process that carries the run's mark, so this happens even after kill -9.
#pragma once

#include <string>

#include "harness/core/support/files.hpp"

namespace crosscheck {

// Opens the workspace if it is not open. The first call must come before any worker is forked.
const fs::path& workspace();

// The environment entry that marks a program, and whatever it starts, as this run's.
std::string workspace_mark();

// Kills the marked processes. Call it when no program should be running.
// Those of builds beside the search have another mark, as they outlast each of its pools.
enum class Family { Search, Side };
void join_family(Family family);
void end_strays(Family family = Family::Search);

void close_workspace();

// A folder of this process's own, inside the workspace, with nothing in it.
class Scratch {
 public:
  const fs::path& emptied();

 private:
  fs::path path_;
  int owner_ = 0;
};

}  // namespace crosscheck
