#include "harness/check/execute/updates.hpp"

#include <unistd.h>

namespace crosscheck {

void Updates::pass_on(std::string_view update) {
  const std::uint64_t slot = passed_on_[0] % kSlots;
  sizes_[slot] =
      update.size() > kSlotBytes ? 0 : update.copy(&bytes_[slot * kSlotBytes], kSlotBytes);
  // A worker that is forked from here to replace another starts with what this copy knows.
  catch_up(++passed_on_[0]);
}

bool Updates::catch_up(std::uint64_t unit) {
  if (!source_.learn) return true;
  if (passed_on_[0] < (is_timed_ ? unit - std::min(unit, kLongestLag) : boundary(unit)))
    return false;
  // A worker that was held up until its updates were overwritten has to be replaced.
  if (passed_on_[0] - learned_ > kSlots - kLongestLag) _exit(1);
  for (const std::uint64_t end = is_timed_ ? passed_on_[0].load() : boundary(unit); learned_ < end;
       ++learned_) {
    const std::uint64_t slot = learned_ % kSlots;
    if (sizes_[slot] > 0) source_.learn({&bytes_[slot * kSlotBytes], sizes_[slot]});
  }
  return true;
}

}  // namespace crosscheck
