// A program that serves a search, and is not under test: a validator, a checker or a generator.
#pragma once

#include "harness/core/os/shared.hpp"
#include "harness/core/os/workspace.hpp"
#include "harness/programs/run/warm.hpp"
#include "harness/programs/toolchain/build.hpp"

namespace crosscheck {

class Tool {
 public:
  Tool(Built built, Limits limits, bool cold);

  const Built& built() const { return built_; }
  bool runs_warm() const { return !built_.warm.empty() && !distrusted_[0]; }

  // Empties the folder in which the next run takes place.
  const fs::path& empty_folder() { return folder_ = scratch_.emptied(); }

  // Each {seed} in the arguments stands for the input, if it `is_seeded`. A warm runner starts
  // again when the arguments change.
  Exit run(const Words& arguments, std::string_view input, bool is_seeded = false);
  Exit run_cold(const Words& arguments, std::string_view input);
  // What starts a cold run.
  Command command(const Words& arguments, const fs::path& folder) const;

 private:
  std::optional<Exit> run_warm(const Words& arguments, std::string_view input, bool is_seeded);

  Built built_;
  Limits limits_;
  Shared<std::atomic<std::uint64_t>> runs_;
  Shared<std::atomic<bool>> distrusted_;
  Scratch scratch_;
  fs::path folder_;
  std::optional<WarmRunner> runner_;
  std::pair<fs::path, Words> runner_of_;  // A fork of this process has another folder.
};

}  // namespace crosscheck
