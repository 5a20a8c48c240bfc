// The cases and the seconds that a command has. It grants each stage its part, and is charged for
// it.
#pragma once

#include <optional>

#include "harness/setup/settings.hpp"
#include "harness/support/clock.hpp"

namespace crosscheck {

// The part of the time that a stage may take.
struct Share {
  enum class Kind : std::uint8_t {
    AtMost,      // This part, or what is left if that is less.
    Continuing,  // The same, plus whatever the stage before it did not use.
    Rest,        // All that is left, except what later stages have reserved.
    Reserved,    // This part, however little is left.
    Extra,       // Outside the budget. With a part of 0 there is no limit.
  };
  Kind kind;
  double part = 0;
};

// What a stage is granted.
struct Allowance {
  std::uint64_t cases;            // For all shards together.
  std::optional<double> seconds;  // Nothing if there is no limit.
  Shard shard;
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
  };

  explicit Budget(Total total, Clock clock = now) : total(total), clock_(clock) {}

  const Total total;

  // `reserved` is the part of the time that later stages have reserved.
  Allowance grant(Share share, std::uint64_t cases, double reserved = 0);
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

  // Moves the deadline by as long as the work takes. Building a program is such work.
  void uncounted(const std::function<void()>& work);

 private:
  std::optional<double> seconds_for(Share share, double reserved) const;

  Clock clock_;
  double started_ = clock_();
  double granted_until_ = started_;  // When the latest grant ends.
  std::uint64_t cases_ = total.cases;
  Shard shard_ = total.shard;
};

}  // namespace crosscheck
