// Counts through every sequence of choices that a generator can be given, as an odometer does.
//
// A choice's range may depend on those before it, so each digit is found only when it is asked for.
// Several workers share the walk: at one digit of each sequence, each takes every nth value.
#pragma once

#include "crosscheck/dice.hpp"
#include "harness/core/choices/choices.hpp"

namespace crosscheck {

class Odometer {
 public:
  // A list that only the case's size bounds gets up to `longest` items.
  Odometer(std::uint64_t worker, std::uint64_t workers, Wide size, Wide longest)
      : worker_(worker), workers_(workers), size_(size), longest_(longest) {}

  // Gives the choice its value. If `among` has any values, they are all that differ in effect.
  void fill(Choice& choice, const std::vector<Wide>& among);

  // These tell of the sequence that has just been read.
  bool is_own() const;  // If not, another worker has it.
  // The product of its ranges. Over random sequences, the mean of that is the number of sequences.
  double width() const { return width_; }

  // Each starts another. The second returns false after the last.
  void start_at_random(std::uint64_t seed);
  bool advance();
  void start_at_first();

  bool met_unknown_range = false;
  bool is_unsteady = false;  // The same first choices were followed by other ones.
  bool has_cut_lists = false;

 private:
  struct Digit {
    Wide value;
    Wide count;
    bool is_shared;
  };

  Wide take(Wide count);
  std::uint64_t owner() const;  // Of the digits so far.

  std::uint64_t worker_;
  std::uint64_t workers_;
  Wide size_;
  Wide longest_;
  std::optional<Dice> dice_;
  std::vector<Digit> digits_;
  std::size_t read_ = 0;
  double width_ = 1;
  std::optional<std::size_t> anothers_;  // The shared digit, if it has no value for this worker.
};

}  // namespace crosscheck
