// Seals whose stored value is a number of its own, as the member `crc` is beside a `payload`.
#pragma once

#include <optional>
#include <span>

#include "harness/core/choices/choices.hpp"
#include "harness/core/choices/repair_record.hpp"
#include "harness/core/guide/comparisons.hpp"
#include "harness/core/guide/trace.hpp"

namespace crosscheck {

class NumberSeals {
 public:
  struct Broken {
    Wide left;
    Wide right;
    RepairRecord& record;

    // If just one of the operands is among the choices, it becomes the other.
    std::optional<Choices> resealed(Choices choices) const;
  };

  // From a run of these choices: the sites that found one of them equal to a large computed number.
  void learn(const Choices& choices, const ComparisonLog& log);
  // The same choices, but one of them is the large number that it was found unequal to. A kept case
  // is short, so its seal may be too small to learn from.
  std::optional<Choices> guess_at_one(const Choices& choices, const ComparisonLog& log,
                                      Dice& dice) const;
  bool empty() const { return seals_.empty(); }
  // The last of those sites at which a run compared unequal numbers. It lasts until `learn`.
  std::optional<Broken> broken_in(const ComparisonLog& log);
  // The same, but for numbers that are further apart than a site can say.
  std::optional<Broken> broken_in(std::span<const Site> sites);

 private:
  struct Known {
    std::uint64_t site;
    RepairRecord record = {};
  };

  std::vector<Known> seals_;
};

}  // namespace crosscheck
