// Runs two programs, each of which reads what the other writes.
#pragma once

#include <functional>

#include "harness/core/os/supervise.hpp"

namespace crosscheck {

struct Dialogue {
  enum class End {
    SolverFirst,
    InteractorFirst,
    Deadlock,   // Each waited for the other.
    Unflushed,  // The same, but the solver had more to say once its input was closed.
  };

  Exit solver;
  Exit interactor;
  End end = End::SolverFirst;
  bool is_solvers_turn = true;  // It was not the last to write.
  bool is_mid_line = false;     // What was written last has no line end.
  std::string lines = {};       // The solver's start with "> ", and the interactor's with "< ".
  std::string held_back = {};   // What was Unflushed.
};

// If the interactor ends first, the solver is waited for only where that ending may accept it.
Dialogue converse(const Command& solver, const Limits& solvers_limits, const Command& interactor,
                  const Limits& interactors_limits,
                  const std::function<bool(const Exit&)>& may_accept);

}  // namespace crosscheck
