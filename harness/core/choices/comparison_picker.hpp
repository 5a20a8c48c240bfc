// Picks which of a case's comparisons an edit is to aim at. A late one is likelier, as a program
// stops soon after the comparison that it dislikes. So is one that has seldom been picked, or never
// been equal.
#pragma once

#include "crosscheck/dice.hpp"
#include "harness/core/guide/comparisons.hpp"

namespace crosscheck {

class ComparisonPicker {
 public:
  explicit ComparisonPicker(Dice& dice) : dice_(dice) {}

  // The next log is another case's.
  void forget_case() { distinct_.clear(); }
  // The log must not be empty. Of a switch it gives one case, as a comparison with a constant.
  Comparison pick(const ComparisonLog& log);

 private:
  // Sites that share a record only get each other's chances.
  struct Record {
    std::uint16_t picks;
    bool was_equal;
  };

  Record& record_of(std::uint64_t site);
  void find_distinct(const ComparisonLog& log);
  void weigh();

  Dice& dice_;
  std::vector<Record> records_;
  std::vector<Comparison> distinct_;
  std::vector<std::uint64_t> weights_;  // As a running total.
};

}  // namespace crosscheck
