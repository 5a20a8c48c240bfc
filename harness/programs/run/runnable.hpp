// Code that gives an answer for a case, be it a C++ function or a program.
#pragma once

#include "harness/description/problem/problem.hpp"
#include "harness/programs/run/observation.hpp"

namespace crosscheck {

enum class Start {
  Quick,  // A direct call or a warm runner, where one can be had.
  Rough,  // The same, where a failure blames nobody, and so a warm one need not be repeated cold.
  Fresh,  // A process that has run no other case.
};

class Runnable {
 public:
  Runnable() = default;
  Runnable(const Runnable&) = delete;
  virtual ~Runnable() = default;

  virtual Observation run(const Case& input, const Limits& limits, Start start) = 0;

  // A cold run of a program, which `partner` starts and talks to.
  using Partner = std::function<Exit(const Command&)>;
  virtual Observation run_with(const Partner& /*partner*/, const Limits& /*limits*/) {
    return {Verdict::CannotRun, "", "only a program can talk to an interactor"};
  }

  // A problem's limits, with this solver's allowance.
  virtual Limits allowance(Limits limits) const = 0;

  // What to change, if the failure comes from how it is being run. Otherwise "".
  virtual std::string diagnose(const Case& /*input*/, const Limits& /*limits*/,
                               const Observation& /*failure*/) {
    return "";
  }

  // Why not even an empty program of its kind runs here, or "".
  virtual std::string start_failure(const Limits& /*limits*/) { return ""; }

  // What the report should say about how it was built and run.
  virtual std::vector<std::string> remarks() const { return {}; }
};

// Runs C++ so that a crash, an exception or a broken limit is a verdict, and ends nothing else.
std::shared_ptr<Runnable> function_runnable(std::function<Observation(const Case&)> function);

}  // namespace crosscheck
