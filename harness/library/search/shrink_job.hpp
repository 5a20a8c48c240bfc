// What a worker that shrinks a failure is given, and what it sends back.
#pragma once

#include "harness/core/os/pool.hpp"
#include "harness/library/run/attempt.hpp"
#include "harness/library/run/marks.hpp"

namespace crosscheck::library {

struct ShrinkProgress {
  DrawnCase drawn;
  std::uint64_t runs = 0;
  bool finished = false;
  static void fields(auto& self, auto visit) { visit(self.drawn, self.runs, self.finished); }
};

struct ShrinkJob {
  const Subject& subject;
  const Outcome& original;
  bool direct;
  double end;
  const WorkUnit& unit;
  const Marks& marks;

  Outcome attempt(Drawer& drawer) const {
    return direct ? attempt_here(subject, drawer) : attempt_fresh(subject, drawer);
  }

  bool fails_alike(const Outcome& outcome) const {
    const bool alike = outcome.fails_like(original);
    marks.add(alike ? '!' : '.');
    return alike;
  }
};

// Edits the best case's choices, and leaves some time for the generators' own shrinks. False if it
// ran out of time.
bool shrink_by_choices(const ShrinkJob& job, ShrinkProgress& best);

}  // namespace crosscheck::library
