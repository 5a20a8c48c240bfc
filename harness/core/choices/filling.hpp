// Answers a generator that asks for a number which the given choices do not have.
#pragma once

#include <array>

#include "crosscheck/dice.hpp"
#include "harness/core/choices/choices.hpp"

namespace crosscheck {

// One case keeps to one style, since a fault often needs many unusual values at once.
struct Style {
  enum class Kind : std::uint8_t {
    Simplest,  // For a case that is run again, or shrunk.
    Uniform,   // As the generator would draw by itself.
    Shaped,    // By the other members.
  };
  enum class Lengths : std::uint8_t { Any, Short, Boundary, Longest };
  enum class Texts : std::uint8_t { Bytes, Tokens, Utf8, FlawedUtf8 };

  Kind kind = Kind::Simplest;
  Lengths lengths = Lengths::Any;
  // In percent: numbers that repeat the one before, that are equal or next to any earlier one, that
  // are boundary values, and that are small.
  std::uint8_t runs = 0;
  std::uint8_t echoes = 0;
  std::uint8_t boundaries = 0;
  std::uint8_t small = 0;
  // Unless it is 0, the whole case has only so many values of each range, or so many tokens.
  std::uint8_t few = 0;
  Texts texts = Texts::Bytes;
  // Those few come in stretches that repeat earlier ones, which makes periods and borders.
  bool overlaps = false;
  // Unless it is 0, most wide numbers lie near an end of their range. Cases with consecutive sweeps
  // cover the orders of distance evenly, where chance would leave gaps.
  std::uint16_t sweep = 0;
};

Style draw_style(Dice& dice);

// An end or the middle of its range, or a power of two or of ten, or a neighbour of one of those.
// Or else it is at some order of distance from an end.
Wide boundary_value(const Choice& choice, Dice& dice);
Wide boundary_length(Wide most, Dice& dice);

class Filler {
 public:
  Filler(Style style, int size, Dice dice) : dice_(dice) { start_again(style, size, dice); }

  // For another case. It is quicker than making a new one.
  void start_again(Style style, int size, Dice dice) {
    style_ = style;
    size_ = size;
    dice_ = dice;
    key_ = dice_.next();
    token_.clear();
    letters_left_ = count_ = swept_ = picked_ = copied_ = 0;
  }

  // Sets its bits to suit its kind and its range.
  void fill(Choice& choice);
  // The same, within a part of its range. A letter that may be any byte still takes tokens.
  void fill(Choice& choice, Interval usual);

 private:
  bool copy_earlier(Choice& choice);
  void fill_raw(Choice& choice, Dice& dice) const;
  bool fill_swept(Choice& choice);
  void fill_shaped(Choice& choice, Dice& dice) const;
  void fill_from_few(Choice& choice);
  bool takes_tokens(const Choice& choice) const;
  std::u32string draw_letters(const Choice& like);
  void fill_from_token(Choice& choice);
  std::uint64_t pick_of_few();
  Dice dice_for(std::uint64_t one_of_few) const;

  Style style_;
  std::uint64_t size_ = 0;
  Dice dice_;
  std::uint64_t key_ = 0;
  std::u32string token_;           // What is left of it, from its last letter.
  std::size_t letters_left_ = 0;   // In the text, if the latest raw number was its length.
  std::array<Choice, 8> earlier_;  // The latest half, and a sample of all the rest.
  std::size_t count_ = 0;
  std::size_t swept_ = 0;
  std::array<std::uint8_t, 256> picks_;  // Among the few values.
  std::size_t picked_ = 0;
  std::size_t copied_ = 0;  // The pick that the next one repeats.
};

}  // namespace crosscheck
