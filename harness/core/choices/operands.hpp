// Finds a comparison's operand among a case's bytes, and writes the other operand there. That gets
// past a keyword or a magic number in one run, and mends a checksum that an edit has broken.
#pragma once

#include <optional>

#include "crosscheck/dice.hpp"
#include "harness/core/choices/checksums.hpp"

namespace crosscheck {

struct Substitution {
  Splice splice;
  bool is_word;  // What it adds is a constant of the program, and so may be of use elsewhere.
};

// One edit that may change how the comparison comes out. Nothing if the bytes hold neither operand.
std::optional<Substitution> substitute(std::string_view bytes, const Comparison& comparison,
                                       const ComparisonLog& log, Dice& dice);

// A comparison of a stored value with a computed one, which a case has passed.
struct Seal {
  std::uint64_t site;
  Numeral stored;  // It has no size if the operands are texts.
  std::size_t bytes_after;
};

// The sites whose comparisons were equal, with an operand that the bytes hold. The last of several
// numbers may differ.
std::vector<Seal> seals_of(std::string_view bytes, const ComparisonLog& log);

// After one edit. A seal may lie inside another.
constexpr int kMostRepairs = 4;

struct Repair {
  Splice splice;
  std::uint64_t site;
};

// Mends the first of those seals or checksums that the run of these bytes broke.
std::optional<Repair> repair(std::string_view bytes, const ComparisonLog& log,
                             const std::vector<Seal>& seals, const Checksums& checksums);

}  // namespace crosscheck
