// The one way in which the engine sees a solver, be it a C++ function or a program.
#pragma once

#include "harness/format/task.hpp"
#include "harness/run/outcome.hpp"

namespace crosscheck {

enum class Start {
  Quick,  // A direct call or a warm runner, where one can be had.
  Fresh,  // A process of its own.
};

class Solver {
 public:
  Solver() = default;
  Solver(const Solver&) = delete;
  virtual ~Solver() = default;

  virtual Outcome run(const Case& input, const Limits& limits, Start start) = 0;

  // A problem's limits, with this solver's allowance.
  virtual Limits allowance(Limits limits) const = 0;

  // Throws a UserError if the failure comes from how the solver is being called.
  virtual void diagnose(const Case& /*input*/, const Limits& /*limits*/,
                        const Outcome& /*failure*/) {}

  // Something about how it was run that the report should say, or "".
  virtual std::string remark() const { return ""; }

  virtual bool is_program() const = 0;
};

// An exception that `solve` throws is a crash.
std::shared_ptr<Solver> function_solver(std::function<std::string(const Case&)> solve);

}  // namespace crosscheck
