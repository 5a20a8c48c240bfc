// A generator is a function from random numbers to a value. The numbers that it asked for are that
// value's *choices*, and any edit to them gives another value that the generator itself made.
// This folder edits choices, and knows no generator.
//
// They form a tree, because a generator hands a part of its randomness to each generator that it
// calls. A case of size 100 that drew the list [7, -2] and then 5 is written "100((2 7 -2) 5)".
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/core/support/interval.hpp"

namespace crosscheck {

struct Choice {
  enum class Kind : std::uint8_t {
    Group,   // It has no number of its own. If the generator asks for one, it gets a new one.
    Size,    // The root.
    Raw,     // 64 bits, of which the generator takes a remainder that we do not know.
    Length,  // A raw number whose remainder by size + 1 seems to count the siblings after it.
    Number,  // From a known range.
    Letter,  // A byte of a string.
  };

  std::uint64_t bits = 0;  // Signed if `least` is negative.
  std::int64_t least = 0;
  std::uint64_t most = 0;
  std::uint32_t depth = 0;
  Kind kind = Kind::Group;
  // If it and all below it made one character of a list: that byte, and a hash of all those that
  // it could have made, or 1 if they are unknown. It is what the latest run showed, and is never
  // saved.
  std::uint8_t letter = 0;
  std::uint16_t alphabet = 0;

  bool has_value() const { return kind >= Kind::Raw; }
  bool has_known_range() const { return kind >= Kind::Number; }
  bool is_like(const Choice& other) const {
    return kind == other.kind && least == other.least && most == other.most;
  }
  // It is a letter of one byte, or takes every value of one.
  bool is_byte() const {
    return kind == Kind::Letter ? most <= 255 : kind == Kind::Number && most - least == 255;
  }
  Interval range() const { return {least, most}; }

  Wide value() const {
    if (kind == Kind::Length) return bits % (most + 1);
    return std::clamp<Wide>(least < 0 ? Wide{static_cast<std::int64_t>(bits)} : bits, least, most);
  }
  // For a known range: the bits of its value, by 64-bit arithmetic.
  std::uint64_t bits_in_range() const {
    return least < 0 ? std::clamp<std::int64_t>(static_cast<std::int64_t>(bits), least,
                                                static_cast<std::int64_t>(most))
                     : std::clamp<std::uint64_t>(bits, least, most);
  }
  void set(Wide value) { bits = static_cast<std::uint64_t>(std::clamp<Wide>(value, least, most)); }
  std::uint64_t bits_of_byte(char byte) const {
    return std::clamp<std::int64_t>(least < 0 ? static_cast<std::int8_t>(byte) : byte & 0xff, least,
                                    static_cast<std::int64_t>(most));
  }
  // Where shrinking heads.
  Wide simplest() const { return kind == Kind::Letter ? 'a' : std::max<Wide>(least, 0); }

  bool operator==(const Choice&) const = default;
};

// The nodes in preorder. The first is the root.
using Choices = std::vector<Choice>;
using Place = std::size_t;  // An index into them.

inline std::size_t volume(const Choices& choices) { return choices.size(); }

// A root alone, for which every number is drawn anew.
Choices no_choices(int size);
// The same, in memory that it has already.
inline void make_root(Choices& choices, int size) {
  choices.clear();
  Choice& root = choices.emplace_back();
  root.bits = static_cast<std::uint64_t>(size);
  root.kind = Choice::Kind::Size;
}
inline int size_of(const Choices& choices) { return static_cast<int>(choices[0].bits); }
// Lengths keep their values, as far as the new size allows.
void resize(Choices& choices, int size);

// Just past the node's last descendant.
Place end_of(const Choices& choices, Place node);
Place parent_of(const Choices& choices, Place node);
std::vector<Place> children_of(const Choices& choices, Place node);

// A copy of some siblings with their descendants, which is to lie at this depth.
Choices part_of(const Choices& choices, Place from, Place to, std::uint32_t depth);
void replace(Choices& choices, Place from, Place to, const Choices& with);
// The generator will draw that node and all below it anew.
void clear(Choices& choices, Place node);

// The subtree at `node`, as in the example above.
std::string text_of(const Choices& choices, Place node = 0);
// One tree, with its top at this depth. All its numbers are raw until a generator has read them.
std::optional<Choices> parse_choices(std::string_view text, std::uint32_t depth = 0);

}  // namespace crosscheck
