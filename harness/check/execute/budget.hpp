// The cases and the seconds that a command has. It grants each stage its part, and is charged for
// it.
#pragma once

#include <optional>
#include <span>

#include "harness/check/setup/settings.hpp"
#include "harness/core/support/clock.hpp"

namespace crosscheck {

// The part of the time that a stage may take.
struct Share {
  enum class Kind : std::uint8_t {
    AtMost,      // This part, or less if later stages have a claim to the rest.
    Continuing,  // The same, plus whatever the stage before it did not use.
    Rest,        // All that is left, except for those claims.
    Reserved,    // This part, however little is left.
    Extra,       // However much is left. With a part of 0 there is no limit.
  };
  Kind kind;
  double part = 0;
  // The stage runs small cases. If it takes the Rest, `part` is what all such stages are sure of.
  bool is_small = false;
};

// What a stage is granted.
struct Allowance {
  std::uint64_t cases;            // For all shards together.
  std::optional<double> seconds;  // Nothing if there is no limit.
  Shard shard;
  // A stage starts nothing after its seconds. At this time it also gives up what it has started,
  // unless that is a solver's run.
  double deadline = kNever;

  Allowance unsharded() const { return {cases, seconds, {}, deadline}; }
};

// What a stage is charged.
struct Spent {
  std::uint64_t dealt = 0;   // The cases that it dealt out among all shards.
  std::uint64_t unused = 0;  // Those of this shard that it did not run, which later stages get.
};

class Budget {
 public:
  struct Total {
    std::uint64_t cases = kEndless;
    std::optional<double> seconds = {};
    // If not, the time is only a deadline, and any stage may take all of it. So a run of a fixed
    // number of cases does not depend on the clock.
    bool shares_time = true;
    Shard shard = {};
    // The user has set the time, so everything counts, and there are deadlines.
    bool has_deadlines = false;
    double latest = kNever;  // For a nested search, the deadline of the stage that it is part of.
  };

  explicit Budget(Total total, Clock clock = now) : total(total), clock_(clock) {}

  const Total total;

  // `later` has the shares of the stages that are still to run.
  Allowance grant(Share share, std::uint64_t cases, std::span<const Share> later = {});
  void charge(Spent spent);

  // From here on this shard has its part of the cases to itself, and numbers them its own way.
  void stop_sharding();

  std::uint64_t cases_left() const { return cases_; }
  const Shard& shard() const { return shard_; }
  double end() const { return started_ + total.seconds.value_or(kNever); }
  double seconds_left() const { return end() - clock_(); }
  // Whether measured time may decide which cases are run.
  bool is_timed() const { return total.seconds && total.shares_time; }
  bool is_spent() const { return seconds_left() <= 0; }

  // For work that was done before the budget began.
  void charge_seconds(double seconds) { started_ -= total.has_deadlines ? seconds : 0; }

  // Unless there are deadlines, moves its end by as long as the work takes.
  void uncounted(const std::function<void()>& work);

 private:
  // The seconds that are left, less the claims of later stages.
  double room_for(Share share, std::span<const Share> later) const;
  std::optional<double> seconds_for(Share share, double room) const;

  Clock clock_;
  double started_ = clock_();
  double granted_until_ = started_;  // When the latest grant ends.
  double small_seconds_ = 0;
  std::optional<double> small_since_;  // While such a stage runs.
  std::uint64_t cases_ = total.cases;
  Shard shard_ = total.shard;
};

}  // namespace crosscheck
