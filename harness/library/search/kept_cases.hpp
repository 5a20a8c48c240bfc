// New cases that passed or were discarded, to be run again in the test's own process.
#pragma once

#include "harness/library/run/draws.hpp"

namespace crosscheck::library {

// They are packed tightly, since the memory that they pass through can cost more than their runs.
struct KeptCases {
  std::string packed;
  std::size_t count = 0;
  std::optional<std::uint64_t> seed = {};  // Of the last case that was added here, and not sent.

  // Both do nothing once there are too many.
  void add(const DrawnCase& plan);
  void add(KeptCases more);
  // Takes the first case off what is left of `packed`. Its numbers are raw. `plan` must be
  // the case before it, if there is one.
  static void take(std::string_view& rest, DrawnCase& plan);

  static void fields(auto& self, auto visit) { visit(self.packed, self.count); }
};

}  // namespace crosscheck::library
