// One run of a property on one case: in this process, or in a fork that may crash or hang.
#pragma once

#include <algorithm>

#include "harness/core/isolation/frames.hpp"
#include "harness/library/run/subject.hpp"

namespace crosscheck::library {

struct Outcome {
  // WrongAnswer for a failed assertion, NotRun for a skip, CannotRun for a stale case, and Rejected
  // for a property that does what none may.
  Verdict verdict = Verdict::Passed;
  std::string message = {};
  std::string running = {};      // The variant or the oracle that was called last.
  std::vector<Draw> draws = {};  // Only from attempt_fresh, as are the next two.
  std::string printed = {};
  std::vector<Frame> frames = {};
  std::optional<Cause> known_cause = {};  // What there is to it beyond the verdict.
  std::size_t draw_count = 0;
  bool oracle_threw = false;
  std::vector<std::size_t> declined = {};  // The variants whose own RC_PRE refused the case.
  detail::Tags tags = {};
  double seconds = 0;  // By the wall clock. Both are known only from a fork that returned.
  double megabytes = 0;

  bool broke_a_limit() const { return verdict == Verdict::Timeout || verdict == Verdict::Memory; }
  bool failed() const { return is_in(verdict, kFailures); }
  Cause cause() const { return cause_for(verdict, known_cause ? &*known_cause : nullptr); }
  bool is_known_to(const Subject& subject) const {
    return !subject.known_failures.empty() &&
           std::ranges::contains(subject.known_failures, std::pair(running, cause()));
  }
  // Whether a worker can go on to another case after it.
  bool spares_its_process() const {
    const Cause own = cause();
    return is_in(verdict, kQuickFailures) && own.signal == 0 &&
           (verdict == Verdict::WrongAnswer || !own.kind.empty() ||
            own.tool == kUndefinedBehaviorTool);
  }
  // Shrinking keeps this.
  bool fails_like(const Outcome& other) const {
    return verdict == other.verdict && running == other.running && cause() == other.cause();
  }

  static void fields(auto& self, auto visit) {
    visit(self.verdict, self.message, self.running, self.draws, self.known_cause, self.draw_count,
          self.oracle_threw, self.declined, self.seconds);
  }
};

// The outcome of a case that leaks memory.
Outcome leak(const std::string& running = "");

// Call it first in a worker that is to run the property.
void become_worker(const Subject& subject);

// Where the outcome of a case is put together. One that just passes leaves it clean for the next,
// which saves more time than many a case takes.
struct Slate {
  detail::Assertions heard;
  Outcome outcome;
  std::optional<Cause> thrown;
  bool is_clean = true;
};

// In a worker, it is watched by the pool.
Outcome attempt_here(const Subject& subject, Drawer& drawer);
// The same, for one of many cases. The outcome is the slate's.
Outcome& attempt_here(const Subject& subject, Drawer& drawer, Slate& slate);

// In a fork, unless the engine stays in this process.
Outcome attempt_fresh(const Subject& subject, const DrawnCase& plan);
Outcome attempt_fresh(const Subject& subject, Drawer& drawer);

// Whether this process is running a case. If so, that case is refused, for this reason.
bool refuse_inside_case(const std::string& reason);

// Runs cases that a worker has passed, in the test's own process, so that they leave there what
// they would under stock RapidCheck. `next` changes its argument from the case before into the next
// one, unless there is none. Returns the first outcome that is a failure, with its draws.
std::optional<Outcome> attempt_again(const Subject& subject,
                                     const std::function<bool(DrawnCase&)>& next);

// Where a case that hangs is after a short while. It is run once more to see that.
std::vector<Frame> frames_of_hang(const Subject& subject, const DrawnCase& plan);

// The rest of these are for a property with variants, in the case that is running.
detail::Drawn draw_in_case(const rc::Gen<detail::Any>& gen);
// Each names what is about to run, in case it crashes or hangs, and gives it the whole time limit.
void begin_oracle();
bool begin_variant(std::size_t index);  // False if that one is to be left out.
// The same, but the clock goes on.
void turn_to_oracle();
bool turn_to_variant(std::size_t index);
void note_declined(std::size_t variant);
void note_oracle_threw();
// The one that is being run alone. This may be called between cases too.
std::optional<std::size_t> only_active_variant();

// "exception std::range_error:", and what it says.
std::string exception_text(const Thrown& thrown);

// This is told of a case that is about to end the test's own process. It gets no plan for one that
// had passed in a worker.
using DeathReport = std::function<void(std::optional<DrawnCase>, const Outcome&)>;
void set_death_report(DeathReport death_report);

}  // namespace crosscheck::library
