// Checksums that no comparison shows. The code folds the stored value into the computed one, and
// compares the result with a constant, as in `sum % 256 == 0`. A compiler does that too:
// Clang turns `~crc == stored` into `(crc ^ stored) == -1`. Two numbers that are compared
// count as their xor, if the bytes hold neither.
//
// They are found by changing each byte in turn. The stored value is a numeral whose every byte
// moves the operand by just as much as it moves the numeral. Other bytes must move the operand too,
// and the program must stop sooner when it is not the constant.
//
// A CRC may also be run over its own stored value. That is then the last of the bytes which move
// the operand, and to change each of its bits in turn shows how to set them.
#pragma once

#include <functional>
#include <optional>

#include "harness/core/choices/bit_matrix.hpp"
#include "harness/core/choices/numerals.hpp"
#include "harness/core/guide/comparisons.hpp"

namespace crosscheck {

struct Checksum {
  // With a carry, what overflows is added again at the low end.
  enum class Folding : std::uint8_t { Xor, Add, Subtract, AddWithCarry, Crc };

  std::uint64_t site;
  std::size_t visit;  // So many comparisons of that site come before it.
  Numeral stored;
  Folding folding;
  BitMatrix undoing = {};  // For a CRC: from a change of the operand to one of the stored value.

  // Makes it right, given its comparison in a run of these bytes.
  Splice repair(std::string_view bytes, Comparison broken) const;
};

using Checksums = std::vector<Checksum>;
constexpr std::size_t kMostChecksums = 16;

// Runs a case with these bytes, and gives its log. Null if it cannot.
using LoggedRun = std::function<const ComparisonLog*(const std::string&)>;

// It makes about one run for each byte, or none if there are too many. `comparisons` are the bytes'
// own.
Checksums find_checksums(std::string_view bytes, std::vector<Comparison> comparisons,
                         const LoggedRun& run);

// Where they lie after an edit.
Checksums moved_checksums(Checksums checksums, std::string_view before, std::string_view after);

}  // namespace crosscheck
