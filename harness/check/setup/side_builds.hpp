// Fills the cache with the builds that later stages need, in processes beside the search.
#pragma once

#include <functional>
#include <optional>

#include "harness/core/os/process.hpp"
#include "harness/core/os/shared.hpp"

namespace crosscheck {

class SideBuilds {
 public:
  enum class Kind { Tracer, SecondOpinion, Sanitizers, Overflow };

  struct Job {
    Kind kind;
    std::size_t solver;          // One past the last stands for the oracle.
    std::function<void()> make;  // Empty if there is no time for it.
  };

  SideBuilds() = default;
  SideBuilds(const SideBuilds&) = delete;
  // Ends those that are still running.
  ~SideBuilds();

  // They are made in this order. Call it once.
  void start(std::vector<Job> jobs, std::uint64_t processes);

  // Waits until that time at most. False if the build is not ready, and true if it was never asked
  // for. Throws the UserError with which it failed.
  bool await(Kind kind, std::size_t solver, double until) const;
  // Whether no build of the kind is still to be made, by that time.
  bool await_all(Kind kind, double until) const;

 private:
  struct Outcome {
    std::atomic<bool> has_ended;
    std::array<char, 2000> error;
  };

  bool await_job(std::size_t job, double until) const;

  std::vector<Job> jobs_;
  std::optional<Shared<Outcome>> outcomes_;
  std::vector<Child> builders_;
};

}  // namespace crosscheck
