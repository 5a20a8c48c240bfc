// Sets a number in a text to one boundary after another. No comparison need show the value that
// goes wrong, and random edits would take very long to try them all.
#pragma once

#include "harness/core/choices/numerals.hpp"
#include "harness/core/choices/parent_edges.hpp"
#include "harness/core/support/recent_hashes.hpp"

namespace crosscheck {

// For each of a few runs of digits, a number just past what each type of integer can hold, or at
// it.
std::vector<Splice> overflowing_numbers(std::string_view bytes, Dice& dice);

class NumberSweeps {
 public:
  explicit NumberSweeps(Dice& dice) : dice_(dice) {}

  // A number is swept when the code that reads it is new. Or else it is most often put near the end
  // of a type, or several numbers are set together. The sites are those of these bytes.
  void take_turn(const std::string& bytes, std::span<const Site> sites, const RunBytes& run);

 private:
  void set_together(const std::string& bytes, const std::vector<Numeral>& numerals,
                    const RunBytes& run);

  Dice& dice_;
  RecentHashes swept_;
};

}  // namespace crosscheck
