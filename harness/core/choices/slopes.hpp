// Moves a number among the bytes until a comparison that depends on it comes out equal.
//
// The bytes often hold neither operand. A compiler turns `low <= n && n <= high` into
// `n - low <= high - low`, and a program compares `start + 4 * count` with a size. To change the
// number by one shows the *slope* of each such operand, and so how far the number has to go.
#pragma once

#include "harness/core/choices/statements.hpp"

namespace crosscheck {

class SlopeSolver {
 public:
  explicit SlopeSolver(Dice& dice) : dice_(dice) {}

  // The log is that of these bytes, which are not empty.
  void take_turn(const std::string& bytes, const ComparisonLog& log, const TextRuns& runs);

 private:
  std::vector<Wide> moves_from(const ComparisonLog& before, const ComparisonLog& after, Wide step);

  Dice& dice_;
  std::vector<std::uint16_t> attempts_;  // By the hashes of sites.
};

}  // namespace crosscheck
