// Keeps large cases from starving small ones, when a run is limited by time.
//
// How long a case takes cannot be told from its size, as an oracle may be cubic. So each order of
// magnitude has a share of the clock, and its cases are passed over while it has used more. No
// strategy hears of this, and a run that is limited by its number of cases does not do it.
#pragma once

#include <array>
#include <bit>

#include "harness/support/clock.hpp"

namespace crosscheck {

class TimeShares {
 public:
  explicit TimeShares(Clock clock = now) : clock_(clock) {}

  bool allows(std::size_t values) const {
    const Group& group = groups_[group_of(values)];
    return group.seconds <=
               (values < kLarge ? kShare : kLargeShare) * (clock_() - started_) + kFreeSeconds ||
           group.mean() <= kLittleMore * groups_[0].mean();
  }

  void spend(std::size_t values, double seconds) {
    Group& group = groups_[group_of(values)];
    group.seconds += seconds;
    ++group.cases;
  }

 private:
  static constexpr std::size_t kLarge = 2048;
  static constexpr double kShare = 0.1;
  static constexpr double kLargeShare = 0.03;
  static constexpr double kFreeSeconds = 0.1;
  static constexpr double kLittleMore =
      4;  // Cases that cost about what tiny ones do are not held back.

  struct Group {
    double seconds = 0;
    double cases = 0;
    double mean() const { return cases > 0 ? seconds / cases : 0; }
  };

  // Up to 31 values, and then each factor of 4.
  static std::size_t group_of(std::size_t values) { return (std::bit_width(values / 32) + 1) / 2; }

  std::array<Group, 32> groups_{};
  Clock clock_;
  double started_ = clock_();
};

}  // namespace crosscheck
