// The time that a search has. Building programs does not count.
#pragma once

#include <algorithm>
#include <limits>

#include "harness/support/clock.hpp"

namespace crosscheck {

constexpr double kNever = std::numeric_limits<double>::infinity();

class Budget {
 public:
  // 0 seconds for no limit. A run that is to have a number of cases is not `shared` out by the
  // clock.
  explicit Budget(double seconds = 0, bool shared = true) : seconds_(seconds), shared_(shared) {}

  double end() const { return seconds_ > 0 ? started_ + seconds_ : kNever; }
  bool is_spent() const { return now() >= end(); }

  // For a sweep: this part of the whole, or what is left if that is less. 0 for no limit.
  double share(double part) const {
    return seconds_ > 0 ? std::max(1e-6, std::min(end() - now(), whole(shared_ ? part : 1))) : 0;
  }
  // All that is left but for this part, and at least half of it.
  double all_but(double part) const {
    return std::max(share(1) - whole(shared_ ? part : 0), share(1) / 2);
  }

  double whole(double part) const { return part * seconds_; }
  double part(double seconds) const { return seconds_ > 0 ? seconds / seconds_ : 0; }

  void uncounted(const auto& work) {
    const double before = now();
    work();
    started_ += now() - before;
  }

 private:
  double seconds_;
  bool shared_;
  double started_ = now();
};

}  // namespace crosscheck
