// Carries what each unit taught its source to every worker's copy of that source.
//
// Before a unit starts, its copy has learned the updates of all units up to a boundary, and no
// later one. The boundary depends only on the unit's number, so the cases do not depend on which
// worker is faster. It lags further as a run goes on, so that more workers can be busy at once.
// A timed run cannot be repeated anyway, so there a unit learns all that it can.
#pragma once

#include <atomic>

#include "harness/check/search/source.hpp"
#include "harness/core/os/shared.hpp"

namespace crosscheck {

class Updates {
 public:
  explicit Updates(const Source& source, bool is_timed = false)
      : source_(source), is_timed_(is_timed) {}

  // The first unit whose update this one does not get.
  static std::uint64_t boundary(std::uint64_t unit) {
    return unit - std::min({unit, 3 + unit / 4, kLongestLag});
  }

  // In the main process, for each unit in order. An update that does not fit is left out.
  void pass_on(std::string_view update);

  // Returns false if the updates that the unit needs have not all been passed on yet.
  bool catch_up(std::uint64_t unit);

 private:
  static constexpr std::uint64_t kLongestLag = 256;
  static constexpr std::uint64_t kSlots = 4 * kLongestLag;
  static constexpr std::size_t kSlotBytes = std::size_t{128} << 10;

  const Source& source_;
  bool is_timed_;
  Shared<char> bytes_{kSlots * kSlotBytes};
  Shared<std::size_t> sizes_{kSlots};
  Shared<std::atomic<std::uint64_t>> passed_on_;
  std::uint64_t learned_ = 0;
};

}  // namespace crosscheck
