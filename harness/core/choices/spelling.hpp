// Writes a text a byte at a time, each as the program asks for it. That follows a word which is
// compared in a loop or by a machine of states, where a longer match reaches no new code.
//
// The next place is run with two different letters in it. The comparisons whose operands then
// differ are those that read it, even after a subtraction or a change of case. Each makes a *wish*:
// the bytes that would make it equal.
#pragma once

#include <memory>

#include "crosscheck/dice.hpp"
#include "harness/core/choices/checksums.hpp"

namespace crosscheck {

class GuidedSpeller {
 public:
  explicit GuidedSpeller(Dice& dice) : dice_(dice) {}

  // Goes on from some place in these bytes. Returns the words that it has spelt.
  std::vector<std::string> spell(std::string_view bytes, std::size_t most_bytes,
                                 const LoggedRun& run);

 private:
  struct Wish {
    std::string bytes;
    std::uint64_t site;
    bool is_of_a_word;  // The same site may well ask for the next byte too.
  };

  void find_wishes(const std::string& head, std::string_view tail, const LoggedRun& run);
  void add_number_wishes(const Comparison& one, const Comparison& other, std::string_view letters);
  void add_text_wish(std::uint64_t site, std::string_view held, std::string_view moved,
                     std::string_view wanted);
  const Wish& pick_wish(std::uint64_t last_site);

  Dice& dice_;
  std::unique_ptr<ComparisonLog> first_log_;  // Of the run with the first letter.
  std::vector<Wish> wishes_;
  std::vector<std::uint16_t> times_wished_;  // By their hashes.
};

}  // namespace crosscheck
