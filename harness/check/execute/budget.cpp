#include "harness/check/execute/budget.hpp"

#include "harness/check/search/shares.hpp"

#include <algorithm>

namespace crosscheck {

double Budget::room_for(Share share, std::span<const Share> later) const {
  const double all = total.seconds.value_or(0);
  double room = seconds_left();
  for (const Share& claim : total.shares_time ? later : std::span<const Share>()) {
    if (claim.kind == Share::Kind::Reserved) room -= claim.part * all;
    if (claim.kind == Share::Kind::Rest && !share.is_small)
      room -= std::max(0.0, claim.part * all - small_seconds_);
  }
  return std::max(0.0, room);
}

std::optional<double> Budget::seconds_for(Share share, double room) const {
  using enum Share::Kind;
  if (!total.seconds || (share.kind == Extra && share.part == 0)) return std::nullopt;
  const double part = share.part * *total.seconds;
  if (share.kind == Reserved && total.has_deadlines)
    return std::clamp(seconds_left() + kShares.grace * *total.seconds, 0.0, part);
  if (share.kind == Reserved || share.kind == Extra) return part;
  if (!total.shares_time) return room;
  if (share.kind == Rest) return std::max(room, kShares.least_rest * seconds_left());
  const double inherited = share.kind == Continuing ? std::max(0.0, granted_until_ - clock_()) : 0;
  return std::min(room, part + inherited);
}

Allowance Budget::grant(Share share, std::uint64_t cases, std::span<const Share> later) {
  const double room = room_for(share, later);
  Allowance allowance{cases, seconds_for(share, room), shard_, total.latest};
  granted_until_ = clock_() + allowance.seconds.value_or(0);
  small_since_ = share.is_small ? std::optional(clock_()) : std::nullopt;
  if (total.has_deadlines && share.kind != Share::Kind::Extra)
    allowance.deadline = std::min(end(), std::max(granted_until_, clock_() + room)) +
                         kShares.grace * total.seconds.value_or(0);
  return allowance;
}

void Budget::charge(Spent spent) {
  if (const auto since = std::exchange(small_since_, std::nullopt))
    small_seconds_ += clock_() - *since;
  if (cases_ < kEndless)
    cases_ = cases_ - std::min(cases_, spent.dealt) + spent.unused * shard_.count;
  shard_ = shard_.after(spent.dealt);
}

void Budget::stop_sharding() {
  if (cases_ < kEndless) cases_ = shard_.part_of(cases_);
  shard_ = {};
}

void Budget::uncounted(const std::function<void()>& work) {
  if (total.has_deadlines) return work();
  // The work may itself call this, and its time must not be added twice.
  const double counted = clock_() - started_;
  work();
  started_ = clock_() - counted;
}

}  // namespace crosscheck
