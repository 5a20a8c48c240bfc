// The verdicts on a failure's shrink candidates, shared by the workers that shrink it.
#pragma once

#include <atomic>
#include <optional>

#include "harness/os/shared.hpp"
#include "harness/run/observation.hpp"

namespace crosscheck {

class Outcomes {
 public:
  class Entry {
   public:
    // Nothing while it is being run.
    std::optional<Verdict> verdict() const {
      const unsigned state = state_;
      return state == 0 ? std::nullopt : std::optional(static_cast<Verdict>(state - 1));
    }
    void settle(Verdict verdict) { state_ = 1 + static_cast<unsigned>(verdict); }

   private:
    friend Outcomes;
    std::atomic<std::uint64_t> key_;
    std::atomic<unsigned> state_;
  };

  struct Claim {
    Entry* entry;  // Null if the table is too full.
    bool won;      // If so, the caller runs the candidate.
  };

  Claim claim(std::uint64_t hash) const {
    hash |= 1;
    for (std::size_t step = 0; step < kMostSteps; ++step) {
      Entry& entry = entries_[(hash / 2 + step) % kEntries];
      std::uint64_t held = 0;
      if (entry.key_.compare_exchange_strong(held, hash) || held == hash)
        return {&entry, held == 0};
    }
    return {nullptr, true};
  }

  void close() const { closed_[0] = true; }
  bool is_closed() const { return closed_[0]; }

 private:
  static constexpr std::size_t kEntries = 1 << 15;
  static constexpr std::size_t kMostSteps = 64;

  Shared<Entry> entries_{kEntries};
  Shared<std::atomic<bool>> closed_;
};

}  // namespace crosscheck
