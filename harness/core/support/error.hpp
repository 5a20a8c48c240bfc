// The ways a command ends early, each with its exit status.
#pragma once

#include <stdexcept>
#include <string>

namespace crosscheck {

enum ExitStatus : int {
  kAgreed = 0,
  kSolverFailed = 1,
  kBadCall = 2,
  kHarnessFailed = 3,
  kUndecided = 4,  // Each of the others outranks it.
  kInterrupted = 130,
};

struct Error : std::runtime_error {
  Error(ExitStatus exit_status, const std::string& message)
      : std::runtime_error(message), status(exit_status) {}
  ExitStatus status;
};

// A bad call, a bad file, or a solver that does not compile.
struct UserError : Error {
  explicit UserError(const std::string& message) : Error(kBadCall, message) {}
};

// The oracle, the checker or crosscheck itself failed. Never a solver's fault.
struct HarnessError : Error {
  explicit HarnessError(const std::string& message) : Error(kHarnessFailed, message) {}
};

struct Interrupted : Error {
  Interrupted() : Error(kInterrupted, "interrupted") {}
};

}  // namespace crosscheck
