// The canonical text of an input, and the order in which one input is smaller than another.
#pragma once

#include <compare>
#include <string>

#include "harness/description/input/input.hpp"

namespace crosscheck {

// Single spaces, LF after every line, and nothing else.
std::string print_input(const Format& format, const Input& input);

// Each line of the canonical text with its variables named: "N=4 M=2 K=1".
std::string print_labelled(const Format& format, const Input& input);

std::string show_number(std::int64_t value, int decimals);
std::string show_value(const Variable& variable, std::int64_t value);

// Fewer tokens, then less text in strings, then values in reading order: nearer to zero, and
// positive before negative.
struct Size {
  std::size_t tokens = 0;
  std::size_t text = 0;
  std::vector<std::uint64_t> values;

  bool operator<(const Size& other) const;
};

Size size_of(const Format& format, const Input& input);

// How much an input holds. A string is one token, however long.
struct Bulk {
  std::size_t tokens = 0;
  std::size_t letters = 0;

  bool operator<(const Bulk& other) const {
    return std::pair(tokens + letters, tokens) <
           std::pair(other.tokens + other.letters, other.tokens);
  }
};

// Far quicker than size_of.
Bulk bulk_of(const Format& format, const Input& input);

// The place of a value in the order 0, 1, -1, 2, -2, ...
constexpr std::uint64_t rank_of(std::int64_t value) {
  const auto bits = static_cast<std::uint64_t>(value);
  if (value == std::numeric_limits<std::int64_t>::min()) return ~std::uint64_t{0};
  return value > 0 ? 2 * bits - 1 : 2 * (0 - bits);
}

}  // namespace crosscheck
