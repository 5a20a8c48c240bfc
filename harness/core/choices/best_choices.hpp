// The simplest failing case so far, which the shrinker's passes try to beat.
#pragma once

#include <functional>
#include <unordered_set>

#include "harness/core/choices/byte_lists.hpp"
#include "harness/core/choices/number_seals.hpp"
#include "harness/core/choices/operands.hpp"
#include "harness/core/choices/simplicity.hpp"
#include "harness/core/guide/trace.hpp"
#include "harness/core/support/clock.hpp"

namespace crosscheck {

// How long the last passes go on without finding a case that has fewer numbers.
struct Patience {
  std::uint64_t runs = 0;
  double seconds = kNever;
};

// What a search from scratch came to.
struct Restart {
  std::uint64_t runs;
  std::optional<Choices> found = {};
};

struct ChoiceTrial {
  // Runs a case. If it fails in the same way, it gives the choices that were in fact made.
  std::function<std::optional<Choices>(const Choices&)> fails;
  std::function<void(const Choices&)> improved;
  std::function<bool()> in_time;
  // At this size, every range is as wide as it gets.
  int full_size;
  Patience patience = {};
  // If there is one, `fails` leaves its run's comparisons here, and the same for its trace.
  const ComparisonLog* log = nullptr;
  const TraceFile* trace = nullptr;
  // With a trace: the choices that the latest run made, whether or not it failed.
  std::function<Choices()> latest = {};
  // Optional, and used only with a trace. Each call searches anew for a case that fails in the same
  // way.
  std::function<Restart(Patience)> restart = {};
};

class BestChoices {
 public:
  // If the trial has a log, it runs the case.
  BestChoices(Choices failing, const ChoiceTrial& given);

  const Choices& choices() const { return best_; }
  std::uint64_t gains() const { return gains_; }

  // Runs a case, and again after repairing any of the best one's seals and checksums that it
  // breaks.
  std::optional<Choices> fails(const Choices& candidate);
  std::optional<Choices> fails_unrepaired(const Choices& candidate);
  // Whether it is new, fails, and is simpler. It is then the best.
  bool takes(const Choices& candidate);
  // The same for one that has just failed.
  bool takes_failed(Choices made);

  // Another failing case, of any size, from a restart with the patience that is left.
  std::optional<Choices> finds_another();

  // It takes a run for each byte. From then on they are repaired, so edits are worth trying again.
  bool finds_checksums();

  // `edit` returns false if it does not apply.
  bool takes_edit(const auto& edit) {
    if (!goes_on()) return false;
    Choices candidate = best_;
    return edit(candidate) && takes(candidate);
  }

  // Until it is called again, `goes_on` also ends after this many runs, or this long.
  void allow(Patience patience);
  bool goes_on() const;
  // Whether a pass goes on to that place. A gain may change the tree, so every loop asks again.
  bool has(Place place) const { return place < best_.size() && goes_on(); }

  const ChoiceTrial& trial;
  bool takes_ties = false;

 private:
  // Of one of the best case's lists of bytes.
  struct Guards {
    std::string bytes = {};
    std::vector<Seal> seals = {};
    Checksums checksums = {};
  };

  void note_guards(bool looks_for_checksums = false);
  Checksums checksums_of(const ByteList& list, std::vector<Comparison> comparisons);
  std::optional<Choices> repaired(const Choices& candidate, const Choices& given);

  Choices best_;
  std::vector<Guards> guards_;
  NumberSeals number_seals_;
  std::unordered_set<std::uint64_t> tried_;
  std::uint64_t gains_ = 0;
  std::uint64_t runs_left_ = UINT64_MAX;
  double end_ = kNever;
};

}  // namespace crosscheck
