#include "harness/execute/budget.hpp"

#include <algorithm>

namespace crosscheck {

std::optional<double> Budget::seconds_for(Share share, double reserved) const {
  using enum Share::Kind;
  if (!total.seconds || (share.kind == Extra && share.part == 0)) return std::nullopt;
  const double part = share.part * *total.seconds;
  if (share.kind == Reserved || share.kind == Extra) return part;
  const double left = std::max(0.0, seconds_left());
  if (!total.shares_time) return left;
  if (share.kind == Rest) return std::max(left - reserved * *total.seconds, left / 2);
  const double inherited = share.kind == Continuing ? std::max(0.0, granted_until_ - clock_()) : 0;
  return std::min(left, part + inherited);
}

Allowance Budget::grant(Share share, std::uint64_t cases, double reserved) {
  const std::optional<double> seconds = seconds_for(share, reserved);
  granted_until_ = clock_() + seconds.value_or(0);
  return {cases, seconds, shard_};
}

void Budget::charge(Spent spent) {
  if (cases_ < kEndless)
    cases_ = cases_ - std::min(cases_, spent.dealt) + spent.unused * shard_.count;
  shard_ = shard_.after(spent.dealt);
}

void Budget::stop_sharding() {
  if (cases_ < kEndless) cases_ = shard_.part_of(cases_);
  shard_ = {};
}

void Budget::uncounted(const std::function<void()>& work) {
  // The work may itself call this, and its time must not be added twice.
  const double counted = clock_() - started_;
  work();
  started_ = clock_() - counted;
}

}  // namespace crosscheck
